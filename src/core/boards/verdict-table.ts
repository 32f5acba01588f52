/** A table of verdicts, as the screen, the command line and the exports all show it. */
import type { ListName } from '../project/fields'
import type { NameOf } from '../project/rows'
import type { Averages } from './averages'

export interface Badge {
  readonly label: string
  readonly tone: 'neutral' | 'accent' | 'gain' | 'loss' | 'warning'
  readonly help?: string
}

export interface VerdictColumn {
  readonly key: string
  readonly label: string
  readonly help?: string
  /** A `measure` is in the verdicts' measure. */
  readonly kind: 'text' | 'count' | 'measure'
  /** What a count is out of. */
  readonly outOf?: number
  /** Default: everywhere. The screen has badges where print has words. */
  readonly only?: 'screen' | 'print'
}

export interface VerdictRow {
  readonly id: string
  readonly badges: readonly Badge[]
  /** By column key. */
  readonly values: Readonly<Record<string, string | number | null>>
}

export interface VerdictTable {
  /** What `export --as` calls it. */
  readonly id: string
  readonly list: ListName
  readonly label: string
  readonly help: string
  readonly whenEmpty: string
  /** The list to edit when it is empty. Default: its own. */
  readonly filledFrom?: ListName
  /** The first has the key `name`, and the one that ranks the rows has the key `lead`. */
  readonly columns: readonly VerdictColumn[]
  readonly rows: readonly VerdictRow[]
}

export interface Lookup {
  readonly nameOf: NameOf
  /** Only the screen's columns need it. */
  readonly rowOf?: (list: string, id: string) => Readonly<Record<'slot' | 'class', string | null>> | undefined
}

/** How an item does in a tier, in the few words that fit beside its numbers in the editors. */
export interface ShortVerdict {
  readonly id: string
  /** The player's mean result with the item, or against it. */
  readonly averages: Averages
  readonly verdict: string
  /** Not neutral where a designer would want to act on the verdict. */
  readonly tone: Exclude<Badge['tone'], 'accent'>
}

export function columnsFor(place: 'screen' | 'print', { columns }: VerdictTable): VerdictColumn[] {
  return columns.filter(({ only = place }) => only === place)
}
