import { batch, type Signal, signal } from "@preact/signals";

const MOST_STEPS = 500;

/** A value with its past and its future. A mark is where the teacher was at the time. */
export class History<Value, Mark> {
  readonly value: Signal<Value>;
  readonly past = signal<{ value: Value; mark: Mark }[]>([]);
  readonly future = signal<{ value: Value; mark: Mark }[]>([]);
  private merge: string | undefined;

  constructor(
    value: Value,
    private readonly mark: Signal<Mark>,
  ) {
    this.value = signal(value);
  }

  /** Consecutive changes with the same `merge` are one step. */
  change(value: Value, merge?: string) {
    batch(() => {
      if (merge === undefined || merge !== this.merge) {
        this.past.value = [...this.past.peek(), this.present()].slice(-MOST_STEPS);
      }
      this.merge = merge;
      this.future.value = [];
      this.value.value = value;
    });
  }

  undo() {
    return this.travel(this.past, this.future);
  }

  redo() {
    return this.travel(this.future, this.past);
  }

  private present() {
    return { value: this.value.peek(), mark: this.mark.peek() };
  }

  private travel(from: typeof this.past, to: typeof this.past): boolean {
    const step = from.peek().at(-1);
    if (!step) return false;
    this.merge = undefined;
    batch(() => {
      to.value = [...to.peek(), this.present()];
      from.value = from.peek().slice(0, -1);
      this.value.value = step.value;
      this.mark.value = step.mark;
    });
    return true;
  }
}
