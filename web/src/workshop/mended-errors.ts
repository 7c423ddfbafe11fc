// A draft's errors, which gain their replacements once the typing has paused.
import { useEffect, useState } from "preact/hooks";
import type { FileError } from "../engine/editor-queries";
import type { Draft } from "./draft";
import type { Workshop } from "./workshop";

const PAUSE_MILLISECONDS = 600;

export function useMendedErrors(workshop: Workshop, draft: Draft): FileError[] {
  const found = workshop.survey.value?.errors;
  const [mended, setMended] = useState<{ of: FileError[]; errors: FileError[] }>();
  useEffect(() => {
    if (!found?.length) return undefined;
    const timer = setTimeout(
      () =>
        setMended({
          of: found,
          errors: workshop.queries.mend(draft.name.peek(), draft.text.peek()),
        }),
      PAUSE_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [workshop, draft, found]);
  // A replacement's span holds only for the text that it was found in.
  return (mended?.of === found ? mended?.errors : found) ?? [];
}
