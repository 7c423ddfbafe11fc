// Reports and sheets, in each of their forms: see include/sandtable/articles.h.
import type { WheelQuery } from "./editor-queries";
import type { Engine } from "./engine";
import type { Pointer } from "./exports";
import { type Choice, Library, type OwnFile } from "./library";
import { BattleRecord, type Bytes } from "./record";
import { type Plan, StudyRunner } from "./study-runner";

// In the order of `StMarkup` and `StHandout`.
const MARKUPS = ["html", "markdown", "bbcode"] as const;
const HANDOUTS = ["usual", "opponent", "scenario", "rules", "cards"] as const;

export type Markup = (typeof MARKUPS)[number];

export type ReportSubject =
  | { kind: "study"; plan: Plan; tally: string }
  | { kind: "report"; record: Bytes; full: boolean }
  | { kind: (typeof HANDOUTS)[number]; files: readonly OwnFile[]; choice: Choice }
  | { kind: "wheels"; files: readonly OwnFile[]; choice: Choice; query: WheelQuery };

/** Writes one report or sheet. It frees nothing, as its whole worker is ended afterwards. */
export class ReportWriter {
  private readonly article: Pointer;

  constructor(
    private readonly engine: Engine,
    subject: ReportSubject,
  ) {
    this.article = this.compose(subject);
  }

  write(markup: Markup, stem: string): string {
    return this.engine.read((lend) =>
      this.engine.c.st_article_write(this.article, MARKUPS.indexOf(markup), lend(stem)),
    );
  }

  /** The pictures that the Markdown and the BBCode link to. */
  pictures(stem: string): { name: string; svg: string }[] {
    const { engine, article } = this;
    const pictures = [];
    for (let i = 0; ; i++) {
      const svg = engine.c.st_article_picture(article, i);
      if (!svg) return pictures;
      const name = engine.read((lend) => engine.c.st_article_picture_name(article, i, lend(stem)));
      pictures.push({ name, svg: engine.take(svg) });
    }
  }

  /** The pages to print, as SVG in true millimetres. */
  pages(): string[] {
    const pages = [];
    for (let i = 0; ; i++) {
      const page = this.engine.c.st_article_page(this.article, i);
      if (!page) return pages;
      pages.push(this.engine.look(page));
    }
  }

  private compose(subject: ReportSubject): Pointer {
    const { engine } = this;
    if (subject.kind === "study") {
      const studyRunner = new StudyRunner(engine, subject.plan);
      studyRunner.merge(subject.tally);
      return engine.c.st_study_article(studyRunner.study);
    }
    if (subject.kind === "report") {
      const { pointer } = BattleRecord.read(engine, "The record", subject.record);
      return engine.attempt((_, problem) =>
        engine.c.page_record_article(pointer, Number(subject.full), problem),
      );
    }
    const library = new Library(engine);
    library.setFiles(subject.files);
    return engine.attempt((lend, problem) => {
      const choice = library.lendChoice(lend, subject.choice);
      if (subject.kind !== "wheels")
        return engine.c.st_file_article(
          library.files,
          choice,
          HANDOUTS.indexOf(subject.kind),
          problem,
        );
      const { unit, frontage } = subject.query;
      return engine.c.page_wheel_article(
        library.files,
        choice,
        lend(unit),
        lend(frontage || null),
        problem,
      );
    });
  }
}
