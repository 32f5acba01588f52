/** Tells rows of one name apart by what they hold. A row's place in the file is no evidence. */
import { groupBy } from '../../collections'

/** A row's cells as text, by column. */
export type Traits = ReadonlyMap<string, string>

export interface Evidence<Row, Known> {
  ofRow(row: Row): Traits
  ofKnown(known: Known): Traits
  /** A tier or a zone says which row this is, where a number is merely tuned. */
  isLabel(column: string): boolean
  /** Whether it makes no difference which of these a row is taken for. */
  areAlike(known: readonly Known[]): boolean
}

export interface Pairing<Row, Known> {
  readonly pairs: ReadonlyMap<Row, Known>
  /** Rows that could each be more than one of `candidates`. Any row in neither place is new. */
  readonly doubtful: readonly Row[]
  readonly candidates: readonly Known[]
}

const LABEL_WEIGHT = 3

/** Comparing each row with each other is quadratic, so more edited namesakes than this are all in doubt. */
const MAX_COMPARED = 50

export function sharedColumns(all: readonly Traits[]): string[] {
  return [...(all.at(0)?.keys() ?? [])].filter((column) => all.every((traits) => traits.has(column)))
}

export function signature(traits: Traits, columns: readonly string[]): string {
  return JSON.stringify(columns.map((column) => traits.get(column)))
}

export function pairUp<Row, Known>(
  rows: readonly Row[],
  known: readonly Known[],
  { ofRow, ofKnown, isLabel, areAlike }: Evidence<Row, Known>,
): Pairing<Row, Known> {
  if (rows.length === 1 && known.length === 1)
    return { pairs: new Map([[rows[0], known[0]]]), doubtful: [], candidates: [] }
  const [ours, theirs] = [rows.map(ofRow), known.map(ofKnown)]
  const columns = sharedColumns([...ours, ...theirs])
  const labels = columns.filter(isLabel)
  const [openRows, openKnown] = [new Set(rows.keys()), new Set(known.keys())]
  const pairs = new Map<Row, Known>()
  const pair = (row: number, other: number): void => {
    if (!openRows.has(row) || !openKnown.delete(other)) return
    openRows.delete(row)
    pairs.set(rows[row], known[other])
  }
  const agreeingOn = (compared: readonly string[]): [number[], number[]][] => {
    const others = groupBy(openKnown, (other) => signature(theirs[other], compared))
    const groups = groupBy(openRows, (row) => signature(ours[row], compared))
    return [...groups].map(([key, group]) => [group, others.get(key) ?? []])
  }

  for (const [twins, others] of agreeingOn(columns)) {
    // Which of two identical rows was removed matters only if the project has told them apart.
    if (twins.length < others.length && !areAlike(others.map((other) => known[other]))) continue
    // Rows that agree in every cell can stand for each other, so they may as well keep their order.
    const wanted = new Set(others)
    for (const row of twins) if (twins.length !== others.length && wanted.has(row)) pair(row, row)
    const left = others.filter((other) => openKnown.has(other))
    const open = twins.filter((row) => openRows.has(row))
    open.slice(0, left.length).forEach((row, index) => pair(row, left[index]))
  }
  for (const [group, others] of labels.length > 0 ? agreeingOn(labels) : []) {
    if (group.length === 1 && others.length === 1) pair(group[0], others[0])
  }

  /** Negative for two rows that have too little in common to be one. */
  const likeness = (row: number, other: number): number => {
    const differing = columns.filter((column) => ours[row].get(column) !== theirs[other].get(column))
    const lostLabels = differing.filter(isLabel).length
    if (lostLabels > 0 && differing.length > Math.max(1, columns.length / 2)) return -1
    return columns.length - differing.length + (LABEL_WEIGHT - 1) * (labels.length - lostLabels)
  }
  const isSmall = Math.max(openRows.size, openKnown.size) <= MAX_COMPARED
  for (let before = -1; isSmall && pairs.size > before;) {
    before = pairs.size
    for (const row of openRows) {
      const other = clearBest(openKnown, (each) => likeness(row, each))
      if (other !== undefined && clearBest(openRows, (each) => likeness(each, other)) === row)
        pair(row, other)
    }
  }
  const left = [...openKnown]
  const doubtful = [...openRows].filter((row) => left.some((other) => !isSmall || likeness(row, other) >= 0))
  return {
    pairs,
    doubtful: doubtful.map((row) => rows[row]),
    candidates: doubtful.length > 0 ? left.map((other) => known[other]) : [],
  }
}

function clearBest(options: ReadonlySet<number>, score: (option: number) => number): number | undefined {
  const [best, second] = [...options]
    .map((option) => ({ option, points: score(option) }))
    .filter(({ points }) => points >= 0)
    .sort((a, b) => b.points - a.points)
  return best && best.points !== second?.points ? best.option : undefined
}
