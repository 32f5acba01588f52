import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { DEFAULT_BOARD, variantIn } from '../../core/boards/boards'
import {
  cellId,
  cellOf,
  hasCell,
  tierId,
  type BoardId,
  type BoardTier,
  type Cell,
  type Variant,
} from '../../core/boards/cell'
import type { Item } from '../../core/boards/board'
import { boardsOffered } from '../../core/boards/offered'
import type { LeadMeasure } from '../../core/lead-measures'
import type { Path } from '../../core/problem'
import { valueAt } from '../../core/project/edits'
import { isTiered } from '../../core/project/lists'
import { writtenTier } from '../../core/project/placement'
import { call } from '../../ipc/client'
import { setFocus } from '../../ipc/commands/results'
import { useRenames, withIdsNow } from '../composables/renames'
import { steady, unlessSame } from '../composables/steady'
import { projectRef, useProject } from './project'
import { useResults } from './results'
import { useRemembered } from './ui-state'

/** A row or column that the heatmap picks out. */
export interface Spotlight extends Item {
  /** Only scrolls to it, if it is among what the heatmap shows, and changes no setting. */
  readonly quiet?: boolean
}

/** The fight that explains a cell of the heatmap. */
export interface CellFight {
  readonly cell: Cell
  /** Null for the board's usual one. */
  readonly variant: Variant | null
  /** The figure that the heatmap shows, where that is a mean over many fights. */
  readonly average: { readonly title: string; readonly label: string; readonly text: string } | null
}

/** Where the user is, and the ways that one screen leads to another. */
export const useView = defineStore('view', () => {
  const project = useProject()
  const results = useResults()
  const screen = useRemembered('screen', 'heatmap')
  const chosenBoard = useRemembered<BoardId | null>('board', null)
  const chosenTier = useRemembered('tier', 1)
  /** The open tab beside the heatmap. */
  const panel = projectRef<string | null>(null)
  const selected = projectRef<Cell | null>(null)
  /** What the selected cell was shown for. Null for the board's usual variant. */
  const selectedVariant = shallowRef<Variant | null>(null)
  const selectedAverage = shallowRef<CellFight['average']>(null)
  /** The heatmap's row that the selection was made in. While there is one, the selection follows that cell. */
  const pickedRow = projectRef<Item | null>(null)
  /** Goes up when another fight is selected, but not when the selected one is renamed. */
  const selections = shallowRef(0)
  /** What the heatmap should pick out. It sets this back to null once it has. */
  const spotlight = projectRef<Spotlight | null>(null)
  /** A spot that the editors should go to. They set it back to null once they have. */
  const revealed = projectRef<Path | null>(null)

  const boards = steady(() => boardsOffered(project.document))
  /** The sweep takes in whichever is on screen. */
  const board = computed({
    get: () => boards.value.find((each) => each === chosenBoard.value) ?? boards.value[0],
    set: (value: BoardId) => (chosenBoard.value = value),
  })
  /** The tiers of the board on screen. */
  const plan = steady(() => results.working.plan.filter((each) => each.board === board.value))
  const tierPlan = steady(() => plan.value.find(({ tier }) => tier === chosenTier.value) ?? plan.value.at(0))
  const tier = computed({
    get: () => tierPlan.value?.tier ?? chosenTier.value,
    set: (value: number) => (chosenTier.value = value),
  })
  /** True until the sweep has planned the board on screen. */
  const isPlanning = computed(() => {
    const { plan: planned, progress } = results.working
    return !tierPlan.value && (progress.state === 'running' || planned.length > 0)
  })
  const shown = steady((): BoardTier => ({ board: board.value, tier: tier.value }))
  const leadOf = (where: BoardTier): LeadMeasure =>
    results.working.verdicts.get(tierId(where))?.measure ?? 'win'
  /** What the tier on screen is judged by. */
  const lead = computed(() => leadOf(shown.value))

  watch([tierPlan, board], ([plan]) => {
    const cell = selected.value
    if (!cell || (plan ? tierId(cell) === tierId(plan) : cell.board === board.value)) return
    // The same matchup stays selected on another tier where both of its sides fight there.
    const onNewTier = { ...cell, tier: tier.value }
    selectedVariant.value = selectedAverage.value = null
    selections.value++
    selected.value = plan && hasCell(plan, onNewTier) ? onNewTier : null
  })
  // Another board opens on a tier that has some of its fights, as a game may have gauntlets in one tier only.
  watch(
    () => plan.value.at(0)?.board,
    (now) => {
      // The gear board stays on an empty tier, which then says what it lacks.
      if (now === DEFAULT_BOARD) return
      const fought = plan.value.filter(({ rows, columns }) => rows.length > 0 && columns.length > 0)
      if (fought.length > 0 && !fought.some((each) => each.tier === tier.value)) tier.value = fought[0].tier
    },
  )
  useRenames((idNow) => {
    const [cell, variant, row] = [selected.value, selectedVariant.value, pickedRow.value]
    if (cell) selected.value = withIdsNow(cell, idNow)
    if (cell && variant) selectedVariant.value = unlessSame(variant, variantIn(cell.board, variant, idNow))
    if (row) pickedRow.value = unlessSame(row, { ...row, id: idNow(row.list, row.id) })
  })
  watch([shown, selected, () => project.session], () => {
    results.first = selected.value && cellId(selected.value)
    if (project.current) void call(setFocus, { shown: shown.value, selected: selected.value })
  })

  function show(where: BoardTier): void {
    if (where.board !== board.value) board.value = where.board
    tier.value = where.tier
  }

  /** Selects a matchup and opens its explanation, on the screen that is showing. */
  function select(cell: Cell, variant: Variant | null = null): void {
    selectedVariant.value = variant
    show(cell)
    selected.value = cellOf(cell)
    selectedAverage.value = pickedRow.value = null
    selections.value++
    panel.value = 'matchup'
  }

  /** Keeps the selection on the fight behind its cell, as the heatmap's settings and the data change. */
  function followCell({ cell, variant, average }: CellFight): void {
    selectedVariant.value = unlessSame(selectedVariant.value, variant)
    selectedAverage.value = average
    if (selected.value && cellId(selected.value) === cellId(cell)) return
    selected.value = cell
    selections.value++
  }

  /** Goes to the tier of the row that a path lies in, if it fights in just one. */
  function showTierOf([list, index]: Path): void {
    const row = isTiered(list) ? valueAt(project.document, [list, index]) : undefined
    const own = row === undefined ? null : writtenTier(row, String(list))
    if (own !== null && plan.value.some((each) => each.tier === own)) tier.value = own
  }

  /** Opens the editors at a list, a row or a field, with the results of that row's tier. */
  function reveal(path: Path): void {
    showTierOf(path)
    revealed.value = path
    screen.value = 'data'
  }

  return {
    screen,
    boards,
    board,
    tier,
    shown,
    lead,
    leadOf,
    plan,
    tierPlan,
    isPlanning,
    panel,
    selected,
    selectedVariant,
    selectedAverage,
    pickedRow,
    selections,
    followCell,
    showTierOf,
    spotlight,
    revealed,
    select,
    showMatchup(cell: Cell, variant?: Variant): void {
      select(cell, variant && results.exactVariant(cell, variant))
      screen.value = 'heatmap'
    },
    showInHeatmap(item: Spotlight, itsTier: number = tier.value, itsBoard: string = board.value): void {
      show({ board: itsBoard, tier: itsTier })
      spotlight.value = item
      screen.value = 'heatmap'
    },
    reveal,
    /** Finds the row only now, as it may have moved since the menu that offers it was opened. */
    revealRow(list: string, id: string): void {
      const row = project.rows(list).get(id)
      reveal(row ? [list, row.index] : [list])
    },
  }
})
