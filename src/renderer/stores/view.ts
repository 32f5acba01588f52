import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Path } from '../../core/problem'
import type { Pair } from '../../core/sweep/results'
import { call } from '../../ipc/client'
import { setFocus } from '../../ipc/commands/results'
import { cellId } from '../../ipc/sweep'
import { steady } from '../composables/steady'
import { useProject } from './project'
import { useResults } from './results'
import { renamedId } from './row-index'
import { useRemembered } from './ui-state'

/** A row or column that the heatmap picks out. */
export interface Spotlight {
  readonly list: 'weapons' | 'armorClasses' | 'enemies'
  readonly id: string
  /** Only scrolls to it, if it is among what the heatmap shows, and changes no setting. */
  readonly quiet?: boolean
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
    () => (panel.value = selected.value = spotlight.value = revealed.value = null),
  )
  watch(tierPlan, (plan) => {
    const pair = selected.value
    if (!pair || !plan || pair.tier === plan.tier) return
    // The same matchup stays selected on another tier where both of its sides fight there.
    const stillFought = plan.weapons.includes(pair.weapon) && plan.enemies.includes(pair.enemy)
    selectedArmor.value = null
    selected.value = stillFought ? { ...pair, tier: plan.tier } : null
  })
  watch([() => project.rows('weapons'), () => project.rows('enemies')], ([weapons, enemies], before) => {
    const pair = selected.value
    if (!pair) return
    const [weapon, enemy] = [
      renamedId(before[0], weapons, pair.weapon),
      renamedId(before[1], enemies, pair.enemy),
    ]
    if (weapon !== pair.weapon || enemy !== pair.enemy) selected.value = { ...pair, weapon, enemy }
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
    panel.value = 'matchup'
  }

  return {
    screen,
    tier,
    tierPlan,
    panel,
    selected,
    selectedArmor,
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
    /** Opens the editors at a list, a row or a field. */
    reveal(path: Path): void {
      revealed.value = path
      screen.value = 'data'
    },
  }
})
