// A file on one side, and the tools that try it on the other.
import { ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../app";
import { IconButton } from "../components/IconButton";
import { NoticeList } from "../components/NoticeList";
import { StorageWarning } from "../components/StorageWarning";
import { Tabs } from "../panel/Tabs";
import { FileDrop, OpenButton } from "../start/FileInputs";
import { OddsTool, WheelTool } from "./Calculators";
import { Editor } from "./Editor";
import { FileBrowser } from "./FileBrowser";
import { MapTool } from "./MapTool";
import { StudyTool } from "./StudyTool";
import { kindOf, type Workshop } from "./workshop";

function Tools({ workshop }: { workshop: Workshop }): JSX.Element {
  const draft = workshop.draft.value;
  const tabs = [
    draft &&
      kindOf(draft.name.value) === "scenario" && {
        label: "Map",
        content: <MapTool key={draft} workshop={workshop} draft={draft} />,
      },
    { label: "Playtest", content: <StudyTool workshop={workshop} kind="playtest" /> },
    { label: "Compare", content: <StudyTool workshop={workshop} kind="comparison" /> },
    { label: "Audit", content: <StudyTool workshop={workshop} kind="audit" /> },
    { label: "Improve", content: <StudyTool workshop={workshop} kind="improvement" /> },
    { label: "Odds", content: <OddsTool workshop={workshop} /> },
    { label: "Wheels", content: <WheelTool workshop={workshop} /> },
  ].filter((tab) => !!tab);
  return (
    <section class="tools" aria-label="Tools">
      <Tabs
        tabs={tabs}
        current={workshop.tool.value}
        onPick={(label) => (workshop.tool.value = label)}
      />
    </section>
  );
}

export function WorkshopScreen({ workshop }: { workshop: Workshop }): JSX.Element {
  const app = useApp();
  const draft = workshop.draft.value;
  useLayoutEffect(
    () => workshop.services.ownFiles.all.subscribe(() => workshop.forgetMissing()),
    [workshop],
  );
  return (
    <FileDrop class="workshop">
      <header class="top-bar">
        <IconButton icon={ChevronLeft} label="All battles" onClick={() => app.leave()} />
        <div class="top-title">
          <h1>Workshop</h1>
        </div>
        <OpenButton />
      </header>
      <StorageWarning />
      <main>
        {draft ? (
          <Editor key={draft} workshop={workshop} draft={draft} />
        ) : (
          <FileBrowser workshop={workshop} />
        )}
        <Tools workshop={workshop} />
      </main>
      <NoticeList />
    </FileDrop>
  );
}
