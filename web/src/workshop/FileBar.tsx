// The open file's name, and all that can be done with it as a whole.
import { useSignal } from "@preact/signals";
import { Download, Ellipsis, Folder, Share2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { TextField } from "../components/Fields";
import { IconButton } from "../components/IconButton";
import { Problem } from "../components/Problem";
import { Refusal, refusalOf } from "../engine/engine";
import { ArticleForms } from "../printing/ArticleForms";
import { download, stemOf } from "../storage/download";
import { hasUnsaved } from "../storage/store";
import type { Draft } from "./draft";
import { kindOf, type Workshop } from "./workshop";

interface Props {
  workshop: Workshop;
  draft: Draft;
}

const STATES = { fresh: "Kept once you change it", saving: "Saving", saved: "Saved" };

function Rename({ workshop, draft }: Props): JSX.Element {
  const old = draft.name.value;
  const typed = useSignal(stemOf(old));
  const stem = typed.value.trim();
  const ending = old.slice(stemOf(old).length);
  const name = stem.endsWith(ending) ? stem : stem + ending;
  const taken = name !== old && workshop.files.value.some((file) => file.name === name);
  const problem = taken
    ? `You already have ${name}.`
    : /[/\\]/.test(stem)
      ? "A name cannot have a slash in it."
      : null;
  const refusal = useSignal<string | null>(null);
  const rename = async (): Promise<void> => {
    try {
      await draft.rename(name);
      await workshop.reloadDraft();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.value = error.message;
    }
  };
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        void rename();
      }}
    >
      <div class="entry">
        <TextField
          label="Name, by which other files know it"
          example=""
          value={typed.value}
          onInput={(value) => {
            typed.value = value;
            refusal.value = null;
          }}
        />
        <button type="submit" class="button" disabled={!stem || name === old || !!problem}>
          Rename
        </button>
      </div>
      <Problem text={problem ?? refusal.value} />
    </form>
  );
}

function FileMenu({ workshop, draft, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { name, bytes } = draft.file.value;
  const problem = useSignal<string | null>(null);
  const isScenario = kindOf(name) === "scenario";
  const share = (): void => {
    problem.value = refusalOf(() => download(name, workshop.queries.show(name, true)));
  };
  const sheet = { files: workshop.files.value, choice: { name, houses: [] } };
  return (
    <Dialog title="This file" onClose={onClose}>
      <div class="form">
        <Rename workshop={workshop} draft={draft} />
        <div class="buttons">
          <Button icon={Download} label="Download" onClick={() => download(name, bytes)} />
          {isScenario && <Button icon={Share2} label="Share as one file" onClick={share} />}
        </div>
        {isScenario && (
          <small>A shared scenario has its rules and house rules written into it.</small>
        )}
        <Problem text={problem.value} />
        <ArticleForms
          legend="Its sheet, for the table"
          stem={stemOf(name)}
          subject={() => ({ ...sheet, kind: "usual" })}
        />
        {isScenario && (
          <ArticleForms
            legend="A quick reference to its rules"
            stem={`${stemOf(name)}-rules`}
            subject={() => ({ ...sheet, kind: "rules" })}
          />
        )}
        {/^\s*deck:/im.test(new TextDecoder().decode(bytes)) && (
          <ArticleForms
            legend="Its cards, to cut out"
            stem={`${stemOf(name)}-cards`}
            subject={() => ({ ...sheet, kind: "cards" })}
          />
        )}
      </div>
    </Dialog>
  );
}

export function FileBar({
  workshop,
  draft,
  children,
}: Props & { children: ComponentChildren }): JSX.Element {
  const menu = useSignal(false);
  return (
    <div class="file-bar">
      <IconButton icon={Folder} label="All files" onClick={() => workshop.closeFile()} />
      <p>
        <strong>{draft.name}</strong>
        <small class="saved">{hasUnsaved.value ? "Not saved" : STATES[draft.state.value]}</small>
      </p>
      {children}
      <IconButton
        icon={Ellipsis}
        label="Rename, download or print"
        onClick={() => (menu.value = true)}
      />
      {menu.value && (
        <FileMenu workshop={workshop} draft={draft} onClose={() => (menu.value = false)} />
      )}
    </div>
  );
}
