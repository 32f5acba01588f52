import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Path } from '../../core/problem'
import { valueAt } from '../../core/project/edits'
import { isTiered } from '../../core/project/lists'
import { writtenTier } from '../../core/project/placement'
import type { Pair } from '../../core/sweep/results'
import { call } from '../../ipc/client'
import { setFocus } from '../../ipc/commands/results'
import { cellId } from '../../ipc/sweep'
import { useRenames, withIdsNow } from '../composables/renames'
import { steady, unlessSame } from '../composables/steady'
import { useProject } from './project'
import { useResults } from './results'
import { useRemembered } from './ui-state'

/** A row or column that the heatmap picks out. */
export interface Spotlight {
  readonly list: 'weapons' | 'armorClasses' | 'enemies'
  readonly id: string
  /** Only scrolls to it, if it is among what the heatmap shows, and changes no setting. */
  readonly quiet?: boolean
}

/** The fight that explains a cell of the heatmap. */
export interface CellFight {
  readonly pair: Pair
  /** Null for the best. */
  readonly armor: readonly string[] | null
  /** The cell itself, where it is a mean over many fights and so has another number than this one. */
  readonly average: { readonly title: string; readonly label: string; readonly text: string } | null
}

/** Where the user is, and the ways that one screen leads to another. */
export const useView = defineStore('view', () => {
  const project = useProject()
  const results = useResults()
  const screen = useRemembered('screen', 'heatmap')
  const chosenTier = useRemembered('tier', 1)
  /** The open tab beside the heatmap. */
  const panel = shallowRef<string | null>(null)
  const selected = shallowRef<Pair | null>(null)
  /** The pieces that the selected cell was shown for, where they are not simply the best. */
  const selectedArmor = shallowRef<readonly string[] | null>(null)
  const selectedAverage = shallowRef<CellFight['average']>(null)
  /** The heatmap's row that the selection was made in. While there is one, the selection follows that cell. */
  const pickedRow = shallowRef<{ readonly list: 'weapons' | 'armorClasses'; readonly id: string } | null>(
    null,
  )
  /** Counts the times that another fight was selected, which a change of id is not. */
  const selections = shallowRef(0)
  /** What the heatmap should pick out. It sets this back to null once it has. */
  const spotlight = shallowRef<Spotlight | null>(null)
  /** A spot that the editors should go to. They set it back to null once they have. */
  const revealed = shallowRef<Path | null>(null)

  const plan = computed(() => results.working.plan)
  const tierPlan = steady(() => plan.value.find(({ tier }) => tier === chosenTier.value) ?? plan.value.at(0))
  const tier = computed({
    get: () => tierPlan.value?.tier ?? chosenTier.value,
    set: (value: number) => (chosenTier.value = value),
  })

  watch(
    () => project.session,
    () => (panel.value = selected.value = pickedRow.value = spotlight.value = revealed.value = null),
  )
  watch(tierPlan, (plan) => {
    const pair = selected.value
    if (!pair || !plan || pair.tier === plan.tier) return
    // The same matchup stays selected on another tier where both of its sides fight there.
    const stillFought = plan.weapons.includes(pair.weapon) && plan.enemies.includes(pair.enemy)
    selectedArmor.value = selectedAverage.value = null
    selections.value++
    selected.value = stillFought ? { ...pair, tier: plan.tier } : null
  })
  useRenames((idNow) => {
    const [armor, row] = [selectedArmor.value, pickedRow.value]
    selected.value &&= withIdsNow(selected.value, idNow)
    if (armor)
      selectedArmor.value = unlessSame(
        armor,
        armor.map((id) => idNow('armor', id)),
      )
    if (row) pickedRow.value = unlessSame(row, { ...row, id: idNow(row.list, row.id) })
  })
  watch([tier, selected, () => project.session], () => {
    results.first = selected.value && cellId(selected.value)
    if (project.current) void call(setFocus, { tier: tier.value, selected: selected.value })
  })

  /** Selects a matchup and opens its explanation, on the screen that is showing. */
  function select({ tier: itsTier, weapon, enemy }: Pair, armor: readonly string[] | null = null): void {
    selectedArmor.value = armor
    tier.value = itsTier
    selected.value = { tier: itsTier, weapon, enemy }
    selectedAverage.value = pickedRow.value = null
    selections.value++
    panel.value = 'matchup'
  }

  /** Keeps the selection on the fight behind its cell, as the heatmap's gear and the data change. */
  function followCell({ pair, armor, average }: CellFight): void {
    selectedArmor.value = unlessSame(selectedArmor.value, armor)
    selectedAverage.value = average
    if (selected.value && cellId(selected.value) === cellId(pair)) return
    selected.value = pair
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
    tier,
    tierPlan,
    panel,
    selected,
    selectedArmor,
    selectedAverage,
    pickedRow,
    selections,
    followCell,
    showTierOf,
    spotlight,
    revealed,
    select,
    showMatchup(pair: Pair): void {
      select(pair)
      screen.value = 'heatmap'
    },
    showInHeatmap(item: Spotlight, itsTier: number = tier.value): void {
      tier.value = itsTier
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
