import type { ProjectDocument } from '../core/project/document'
import { sameValue } from '../core/project/json'

const MAX_STEPS = 1000

interface Step {
  readonly label: string
  readonly before: ProjectDocument
  readonly after: ProjectDocument
}

/** Undo and redo. Steps hold whole documents, which share everything that their edit left alone. */
export class History {
  private readonly done: Step[] = []
  private undone: Step[] = []
  /** The gesture that made the last step, for as long as it may still add to it. */
  private gesture: string | undefined

  constructor(public document: ProjectDocument) {}

  get undoLabel(): string | null {
    return this.done.at(-1)?.label ?? null
  }

  get redoLabel(): string | null {
    return this.undone.at(-1)?.label ?? null
  }

  /** An edit that changes nothing is not recorded, even a drag that ends where it began. */
  record(label: string, after: ProjectDocument, gesture?: string): void {
    if (sameValue(this.document, after)) return
    const continues = gesture !== undefined && gesture === this.gesture
    const before = continues ? this.done.pop()!.before : this.document
    const isUndone = continues && sameValue(before, after)
    if (!isUndone && this.done.push({ label, before, after }) > MAX_STEPS) this.done.shift()
    this.document = isUndone ? before : after
    this.gesture = isUndone ? undefined : gesture
    this.undone = []
  }

  undo(): void {
    this.document = this.move(this.done, this.undone)?.before ?? this.document
  }

  redo(): void {
    this.document = this.move(this.undone, this.done)?.after ?? this.document
  }

  private move(from: Step[], to: Step[]): Step | undefined {
    const step = from.pop()
    if (step) to.push(step)
    this.gesture = undefined
    return step
  }
}
