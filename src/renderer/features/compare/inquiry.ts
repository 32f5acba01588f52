import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Measure } from '../../../core/measures'
import type { VerdictChange } from '../../../core/compare/verdict-changes'
import type { Pair } from '../../../core/boards/gear/detail'
import type { ArmorChoice } from '../../../core/boards/gear/detail'
import { useRenames, withIdsNow } from '../../composables/renames'
import { useView } from '../../stores/view'
import { useCompare } from './store'

/** What the Why tab explains: the causes of a cell or a verdict, or the effects of a change. */
export type Question =
  | { readonly kind: 'cell'; readonly pair: Pair }
  | { readonly kind: 'verdict'; readonly verdict: VerdictChange }
  | { readonly kind: 'changes'; readonly keys: readonly string[] }

/** What the Compare screen is looking at. */
export const useInquiry = defineStore('inquiry', () => {
  const [compare, view] = [useCompare(), useView()]
  const tab = shallowRef('changes')
  const question = shallowRef<Question | null>(null)
  const measure = shallowRef<Measure>('win')
  const armor = shallowRef<ArmorChoice>({ kind: 'best' })
  /** The versions may have tiers that the working data, and so the header's picker, lacks. */
  const ownTier = shallowRef<number | null>(null)
  const tiers = computed(() => {
    const plans = [...compare.sweeps.before.plan, ...compare.sweeps.after.plan]
    return [...new Map(plans.map((plan) => [plan.tier, plan])).values()].sort((a, b) => a.tier - b.tier)
  })
  const tier = computed({
    get: () =>
      (tiers.value.find((plan) => plan.tier === (ownTier.value ?? view.tier)) ?? tiers.value.at(0))?.tier ??
      view.tier,
    set(wanted: number) {
      view.tier = wanted
      ownTier.value = view.tier === wanted ? null : wanted
    },
  })

  watch(
    () => view.tier,
    () => (ownTier.value = null),
    { flush: 'sync' },
  )
  watch([() => compare.before, () => compare.after], () => {
    question.value = ownTier.value = null
    armor.value = { kind: 'best' }
    if (tab.value === 'why') tab.value = 'changes'
  })

  useRenames((idNow) => {
    const asked = question.value
    if (asked?.kind !== 'cell' || compare.after.source.kind !== 'working') return
    const pair = withIdsNow(asked.pair, idNow)
    if (pair !== asked.pair) question.value = { ...asked, pair }
  })

  function ask(asked: Question): void {
    if (asked.kind !== 'changes') tier.value = (asked.kind === 'cell' ? asked.pair : asked.verdict).tier
    question.value = asked
    tab.value = 'why'
  }

  return {
    tab,
    question,
    measure,
    armor,
    tiers,
    tier,
    ask,
    /** For lists, which always speak of the win rate with the best armor. */
    askOfWinRate({ tier: itsTier, weapon, enemy }: Pair): void {
      measure.value = 'win'
      armor.value = { kind: 'best' }
      ask({ kind: 'cell', pair: { tier: itsTier, weapon, enemy } })
    },
  }
})
