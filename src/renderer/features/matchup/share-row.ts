/** A row of a `ShareTable`: something, a few figures about it, and a chance drawn as a bar. */
export interface ShareRow {
  readonly name: string
  readonly note?: string
  readonly place?: number
  readonly cells: readonly string[]
  readonly share: number
  readonly tone?: 'gain' | 'loss'
  readonly text: string
  /** The text says that there is no figure. */
  readonly isMuted?: boolean
  readonly isCurrent?: boolean
  /** Makes the name a button. */
  readonly pick?: () => void
}
