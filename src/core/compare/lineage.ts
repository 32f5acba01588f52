/** How snapshots, and the working data, follow from one another. Every list of them is oldest first. */
/** What a snapshot says of itself, without its data. */
export interface SnapshotHeader {
  readonly id: string
  readonly name: string
  readonly note: string
  /** The id of the snapshot that was last taken or restored before this one. */
  readonly parent: string | null
  /** On the snapshot that keeps the work which a restore replaced: the id of the one that was restored. */
  readonly restored?: string
}

const KEPT_NAME = 'Before restoring '
const KEPT_NOTE = 'Taken automatically, so that no work is lost.'

/** Once the designer has renamed it, it is a pass like any other. */
function isAutomatic({ name, note, restored }: SnapshotHeader): boolean {
  return name.startsWith(KEPT_NAME) && (restored !== undefined || note === KEPT_NOTE)
}

/** What describes the snapshot of the present work, taken as `target` is restored. */
export function keptBeforeRestoring(
  target: SnapshotHeader,
): Required<Pick<SnapshotHeader, 'name' | 'note' | 'restored'>> {
  const name = KEPT_NAME + (isAutomatic(target) ? 'earlier work' : target.name)
  return { name, note: KEPT_NOTE, restored: target.id }
}

/** What a snapshot is compared with: its parent, or where that is lost the one before it. */
export function parentOf<One extends SnapshotHeader>(snapshot: One, all: readonly One[]): One | undefined {
  return all.find(({ id }) => id === snapshot.parent && id !== snapshot.id) ?? all[all.indexOf(snapshot) - 1]
}

/** The snapshot that the present pass started from: the last one that the designer took or restored. */
export function passStart<One extends SnapshotHeader>(all: readonly One[]): One | undefined {
  const newest = all.at(-1)
  if (!newest) return undefined
  const isRestored = ({ id, name }: One): boolean =>
    newest.restored === undefined
      ? isAutomatic(newest) && newest.name === KEPT_NAME + name
      : newest.restored === id
  let start: One | undefined = all.findLast(isRestored) ?? newest
  // Bounded, as edited files may name one another as parents.
  for (let steps = 0; start && isAutomatic(start) && steps < all.length; steps++) start = parentOf(start, all)
  return start ?? newest
}
