import type { SolveOptions } from '../combat/options'
import type { Estimate, Figures, Measure } from '../measures'
import type { Json, ProjectDocument } from '../project/document'
import type { ListName } from '../project/fields'
import type { Project, Row, Thresholds, Tier } from '../project/resolved'
import type { WrittenGoal } from '../project/schema/goals'
import type { NameOf } from '../project/rows'
import type { Steps } from '../steps'
import type { BoardId, Cell, CellResult, Grid, Reading, Solution, Variant } from './cell'
import type { Contest } from './contest'
import type { Badge, Lookup, ShortVerdict, VerdictTable } from './verdict-table'
import type { FightCounts, Verdicts } from './verdicts'

/** A row of any list. */
export interface Item {
  readonly list: string
  readonly id: string
}

/**
 * A question asked of a game: how does each row of one list fare against each row of another?
 * This half reads and judges results, and never solves a fight, so the window can use it.
 */
export interface Board<Detail = unknown, Summary = unknown> {
  readonly id: BoardId
  /** The player's side. Every measure is from its point of view. */
  readonly rows: ListName
  readonly columns: ListName
  readonly measures: readonly Measure[]
  /** It also measures each of a game's counters and supplies. */
  readonly hasLeftovers?: boolean
  readonly usualVariant: Variant
  /** Its cells are slow enough that a live sweep shows a rough estimate of each before it sharpens any. */
  readonly isSketchedFirst?: boolean
  /** The variants on offer, on a board where each is a fight of its own that `Solver.solveVariant` solves. */
  readonly plays?: readonly Variant[]
  /** The variants on offer besides those of `choices`. Default: `plays`. */
  readonly variants?: readonly Variant[]
  /** What the player picks the best of within each cell, if anything: "armor". */
  readonly equipment?: string
  /** "the best armor". */
  describe(variant: Variant, nameOf: NameOf): string
  /** As a menu or a subtitle has it: "Best armor". Default: made from `describe`. */
  label?(variant: Variant, nameOf: NameOf): string
  /** The same variant in a version of the game where items have other ids. */
  withIds?(variant: Variant, idOf: (list: string, id: string) => string): Variant
  /** What a hover says of how a cell was fought, such as its armor. */
  facts?(solution: Solution<Detail> | undefined, reading: Reading, nameOf: NameOf): [string, string][]
  /** Null where the variant does not apply, and undefined where it takes `Solver.measure` to tell. */
  read(solution: Solution<Detail>, measure: Measure, variant: Variant): Reading | null | undefined
  /**
   * A cell's figure with an item that the player may choose within it, such as a piece of armor.
   * Null where the cell has no such item, and undefined for a list that is no such choice.
   */
  readWith?(solution: Solution<Detail>, measure: Measure, item: Item): Estimate | null | undefined
  /** A variant in which every item takes part. It measures a change that leaves the usual variant as it was. */
  readonly broadestVariant?: Variant
  readonly choices?: readonly Choice<Detail>[]
  /** The extra whose items the player picks from. Every cell of a tier has the same ones, in the same order. */
  readonly picks?: Extra<Detail, Summary>
  /** Lists whose items come with a row, such as its ammunition. */
  readonly rowParts?: readonly ListName[]
  /** Lists whose items its rows and columns are made of, such as a party's heroes and their skills. */
  readonly parts?: readonly ListName[]
  /** The variant that a goal asks for, and the words for it. Default: the usual one. */
  goalVariant?(goal: WrittenGoal, nameOf: NameOf): { readonly variant: Variant; readonly text: string }
  readonly traits?: readonly ColumnTrait<Detail>[]
  readonly extras?: readonly Extra<Detail, Summary>[]
  /** What an export's table of matchups adds to each. */
  readonly exported?: readonly {
    title: string
    value(solution: Solution<Detail>, nameOf: NameOf): string | null
  }[]
  /** Default: a cell is one fight. */
  fights?(solution: Solution<Detail>): FightCounts
  /** What the board adds to a tier's verdicts. */
  summarize?(contests: readonly Contest<Detail>[], thresholds: Thresholds): Summary
}

/** A list whose items compete within every cell, and get verdicts as the rows do. */
export interface Choice<Detail = unknown> {
  readonly list: ListName
  /** An item's name as a sentence's subject: "The Plate set", "A full Plate set", "Plate armor". */
  readonly subject: Readonly<Record<'definite' | 'indefinite' | 'bare', (name: string) => string>>
  /** The list whose rows make up its items. */
  readonly madeOf: ListName
  /** What an item's figure stands for: "Its best full set". */
  readonly entry: string
  /** What to do where a tier has none. */
  readonly whenEmpty: string
  /** The same items in the same order for every cell of a tier. */
  entries(solution: Solution<Detail>, measure: Measure): readonly (Estimate & { readonly id: string })[]
  /** The variant that is fought with one of them. */
  variantWith(id: string): Variant
  /** The best that the player can do with none of them. */
  without(solution: Solution<Detail>, measure: Measure): Estimate | null
}

/** A list whose items take part in cells and have figures, but no verdicts, such as ammunition. */
export interface Extra<Detail = unknown, Summary = unknown> {
  readonly list: ListName
  /** The items in a cell, each with the best that the player does with it. */
  entries(
    solution: Solution<Detail>,
    measure: Measure,
  ): readonly { readonly id: string; readonly value: number }[]
  shortVerdicts(verdicts: Verdicts<Summary>): ShortVerdict[]
  readonly table?: {
    readonly id: string
    make(verdicts: Verdicts<Summary>, lookup: Lookup): Omit<VerdictTable, 'id' | 'list'>
  }
}

/** A verdict on a column. It holds where one figure leads another by more than the tolerance. */
export interface ColumnTrait<Detail = unknown> {
  readonly id: string
  /** What is compared: "Mixed armor's lead over the best set". */
  readonly label: string
  /** How the verdict tables show it, in print and on screen. */
  readonly heading: string
  readonly badge: Badge
  /** Each follows the column's name. */
  readonly gained: string
  readonly lost: string
  /** For a tier's summary. `columns` is one name, or a count such as "3 enemies". */
  sentence(columns: string): string
  /** Null where there is nothing to compare. */
  sides(column: readonly Solution<Detail>[], measure: Measure): readonly [Estimate, Estimate] | null
}

/** Rows of one list that must be free of errors, for a result to speak of the whole game. */
export interface Need {
  readonly list: ListName
  /** Default: every row written for the tier. */
  readonly rows?: readonly Json[]
  /** The rows that do fight. A sound row that is not among them was kept out by an error in something that it needs. */
  readonly fighting?: readonly Row[]
  only?(row: Json): boolean
}

/** The half of a board that runs in the workers. A faulty formula or a passed limit throws an `InputError`. */
export interface Solver<Detail = unknown> {
  /** Rows in error are absent. */
  axes(project: Project, tier: Tier): { readonly rows: readonly Row[]; readonly columns: readonly Row[] }
  /** Refuses a tier that is past a limit, before any of it is solved. */
  checkSize?(project: Project, tier: Tier): void
  /** Cells with equal keys have equal solutions, so it also says whether an edit reaches a cell. */
  key(project: Project, cell: Cell, options: SolveOptions): string
  solve(project: Project, cell: Cell, options: SolveOptions): Solution<Detail>
  /** The same, pausing now and then, so that work on an earlier version of the game can be given up. */
  solveInSteps?(project: Project, cell: Cell, options: SolveOptions): Steps<Solution<Detail>>
  /** Present where a variant is a fight of its own, whose one solution holds every measure. */
  solveVariant?(project: Project, cell: Cell, variant: Variant, options: SolveOptions): Solution<Detail>
  /** Finer estimates of the measures that verdicts go by. Without it, a verdict in doubt stays so. */
  lookCloser?(project: Project, result: CellResult<Detail>, options: SolveOptions): Figures
  /** Does in steps the slow work that `measure` would do for a variant. */
  prepareVariant?(project: Project, cell: Cell, variant: Variant, options: SolveOptions): Steps<unknown>
  /** What `Board.read` cannot tell. Null where the variant does not apply. */
  measure(
    project: Project,
    result: CellResult<Detail>,
    measure: Measure,
    variant: Variant,
    options: SolveOptions,
  ): Reading | null
  /** The items that take part in a grid's fights, with what `variant` adds. Default: its rows and columns. */
  participants?(project: Project, grid: Grid, variant?: Variant): Item[]
  /** How many typical hits the row needs to fell the column. Null where no hit hurts. */
  hitsToFell?(project: Project, cell: Cell, variant: Variant): number | null
  /** What else a tier's fights need, as written. `rows` are the board's rows that fight. */
  needs?(document: ProjectDocument, tier: Tier, rows: readonly Json[]): Need[]
  /** False only where no number of the item can matter to the cell. It spares working out keys. */
  mayReach?(project: Project, item: Item, cell: Cell): boolean
}
