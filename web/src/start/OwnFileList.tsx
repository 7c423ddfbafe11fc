import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useApp } from "../app";
import { download } from "../keeping/download";
import { IconButton } from "../parts/IconButton";

export function OwnFileList(): JSX.Element {
  const { ownFiles } = useApp().services;
  const remove = (name: string): void => {
    if (confirm(`Remove ${name} from this browser?`)) void ownFiles.remove(name);
  };
  return (
    <section aria-labelledby="own-files-heading">
      <div class="section-head">
        <h2 id="own-files-heading">Your files</h2>
      </div>
      <p class="quiet">
        Open or drop your own scenarios, opponents, rules and house rules here. Each is then offered
        wherever it fits. A record opens as a game.
      </p>
      <ul class="file-list">
        {ownFiles.all.value.map(({ name, bytes, problem }) => (
          <li class="own-file" key={name}>
            <div class="file-row">
              <strong>{name}</strong>
              <span class={problem ? "stop" : "quiet"}>{problem ? "Has errors" : "No errors"}</span>
              <IconButton
                icon={Download}
                label={`Download ${name}`}
                onClick={() => download(name, bytes)}
              />
              <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => remove(name)} />
            </div>
            {problem && <pre class="problem">{problem}</pre>}
          </li>
        ))}
      </ul>
    </section>
  );
}
