import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { axisOf } from '../../../../core/compare/axes'
import type { Path } from '../../../../core/problem'
import { valueAt } from '../../../../core/project/edits'
import { boardOf } from '../../../../core/boards/boards'
import { tierId, type BoardTier, type Cell, type BoardId } from '../../../../core/boards/cell'
import { isTiered } from '../../../../core/project/lists'
import { requireKnob } from '../../../../core/tune/numbers/knob'
import { usualSpan } from '../../../../core/tune/numbers/span'
import type { Scope } from '../../../../core/tune/what-if/scope'
import { useRenames, withIdsNow } from '../../../composables/renames'
import { projectRef, useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import { useView } from '../../../stores/view'
import { useHeldSpans } from '../numbers/held-spans'

/** What the what-if dialog is open on. */
export const useWhatIf = defineStore('whatIf', () => {
  const [project, results, view] = [useProject(), useResults(), useView()]
  const scope = projectRef<Scope | null>(null)
  const spans = useHeldSpans()
  const tab = shallowRef<'plot' | 'ranking'>('plot')

  useRenames((idNow) => (scope.value &&= withIdsNow(scope.value, idNow)))

  /** The number's own row or column, in a tier where it fights; and the `chosen` matchup if that is one of them. */
  function scopeFor([list, index]: Path, wanted: BoardTier, chosen: Cell | null): Omit<Scope, 'measure'> {
    const field = (key: string): unknown => valueAt(project.document, [list, index, key])
    const isOn = (one: BoardId): boolean => axisOf(one, String(list)) !== undefined
    // A gauntlet's numbers move nothing on the board of encounters.
    const board =
      isOn(wanted.board) || boardOf(wanted.board).parts?.some((part) => part === list)
        ? wanted.board
        : (results.working.plan.map((plan) => plan.board).find(isOn) ?? wanted.board)
    const { rows, columns } = boardOf(board)
    const [row, column] = [rows, columns].map((side) => (list === side ? String(field('id')) : null))
    const isOfOneTier = list === 'tiers' || (isTiered(list) && !isOn(board))
    const tiers = results.working.plan
      .filter((plan) => plan.board === board && (!isOfOneTier || plan.tier === (field('tier') ?? 1)))
      .filter(
        (plan) =>
          (row === null || plan.rows.includes(row)) && (column === null || plan.columns.includes(column)),
      )
      .map(({ tier }) => tier)
    const own = {
      board,
      tier: tiers.includes(wanted.tier) ? wanted.tier : (tiers.at(0) ?? wanted.tier),
      row,
      column,
    }
    if (!chosen || tierId(chosen) !== tierId(own)) return own
    return (row ?? chosen.row) === chosen.row && (column ?? chosen.column) === chosen.column ? chosen : own
  }

  function plot(path: Path): void {
    spans.value = [usualSpan(requireKnob(project.document, path))]
    tab.value = 'plot'
  }

  return {
    scope,
    spans,
    tab,
    plot,
    open(
      path: Path,
      { board = view.board, tier = view.tier, measure }: Partial<Scope> = {},
      chosen: Cell | null = view.selected,
    ): void {
      plot(path)
      const own = scopeFor(path, { board, tier }, chosen)
      scope.value = { ...own, measure: measure ?? view.leadOf(own) }
    },
    /** Opens on the ranking of numbers for a matchup, a row or a column. */
    rank({ board = view.board, tier = view.tier, row = null, column = null }: Partial<Scope>): void {
      spans.value = []
      tab.value = 'ranking'
      scope.value = { board, tier, row, column, measure: view.leadOf({ board, tier }) }
    },
  }
})
