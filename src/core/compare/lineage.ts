interface Pass {
  readonly id: string
  readonly parent: string | null
}

/** What a snapshot is compared with: its parent, or where that is lost the one before it. `all` is oldest first. */
export function parentOf<One extends Pass>(snapshot: One, all: readonly One[]): One | undefined {
  return all.find(({ id }) => id === snapshot.parent && id !== snapshot.id) ?? all[all.indexOf(snapshot) - 1]
}
