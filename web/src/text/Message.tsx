import type { Problem } from "../engine/protocol.ts";

/** The engine puts keys and values between backticks. */
function Quoting({ sentence }: { sentence: string }) {
  const parts = sentence.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()).split("`");
  return <>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

/** A problem in the spec's own terms, where the forms would put their labels. */
export function Message({ problem }: { problem: Problem }) {
  return (
    <span class="text-message" lang="en" dir="ltr">
      <span>
        <Quoting sentence={problem.message} />
      </span>
      {problem.hint && (
        <span class="soft">
          <Quoting sentence={problem.hint} />
        </span>
      )}
    </span>
  );
}
