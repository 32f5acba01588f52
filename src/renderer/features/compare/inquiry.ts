import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { cellOf, tierId, type Cell, type Variant } from '../../../core/boards/cell'
import { GEAR } from '../../../core/boards/gear/detail'
import type { Shift } from '../../../core/compare/shifts'
import type { VerdictChange } from '../../../core/compare/verdict-changes'
import type { Measure } from '../../../core/measures'
import { playChoices } from '../../components/measures'
import type { Choice } from '../../components/types'
import { useRenames, withIdsNow } from '../../composables/renames'
import { steady } from '../../composables/steady'
import { useView } from '../../stores/view'
import { comparedArmor } from '../heatmap/gear-choices'
import { useCompare } from './store'

/** What the Why tab explains: the causes of a cell or a verdict, or the effects of a change. */
export type Question =
  | { readonly kind: 'cell'; readonly cell: Cell }
  | { readonly kind: 'verdict'; readonly verdict: VerdictChange }
  | { readonly kind: 'changes'; readonly keys: readonly string[] }

/** What the Compare screen is looking at. */
export const useInquiry = defineStore('inquiry', () => {
  const [compare, view] = [useCompare(), useView()]
  const tab = shallowRef('changes')
  const question = shallowRef<Question | null>(null)
  const chosenMeasure = shallowRef<Measure | null>(null)
  const usualVariant = (): Variant => boardOf(view.board).usualVariant
  const variant = shallowRef(usualVariant())
  /** The versions may have tiers that the working data, and so the header's picker, lacks. */
  const ownTier = shallowRef<number | null>(null)
  const tiers = computed(() => {
    const plans = [...compare.sweeps.before.plan, ...compare.sweeps.after.plan].filter(
      (plan) => plan.board === view.board,
    )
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
  const where = steady(() => ({ board: view.board, tier: tier.value }))
  /** What the later version's tier is judged by. It stays as it was while a new sweep is under way. */
  const leadMeasure = computed<Measure>(
    (previous) => compare.sweeps.after.verdicts.get(tierId(where.value))?.measure ?? previous ?? 'win',
  )
  const measure = computed({
    get: () => chosenMeasure.value ?? leadMeasure.value,
    set: (wanted: Measure) => (chosenMeasure.value = wanted === leadMeasure.value ? null : wanted),
  })
  const variants = steady((): Choice<Variant>[] =>
    view.board === GEAR
      ? comparedArmor(compare.sweeps.after, tier.value, variant.value, compare.nameOf)
      : playChoices(view.board),
  )

  watch(
    () => view.tier,
    () => (ownTier.value = null),
    { flush: 'sync' },
  )
  watch(
    () => view.board,
    () => {
      question.value = null
      variant.value = usualVariant()
      chosenMeasure.value = null
    },
    { flush: 'sync' },
  )
  watch([() => compare.before, () => compare.after], () => {
    question.value = ownTier.value = null
    variant.value = usualVariant()
    if (tab.value === 'why') tab.value = 'changes'
  })

  useRenames((idNow) => {
    const asked = question.value
    if (asked?.kind !== 'cell' || compare.after.source.kind !== 'working') return
    const cell = withIdsNow(asked.cell, idNow)
    if (cell !== asked.cell) question.value = { ...asked, cell }
  })

  function ask(asked: Question): void {
    if (asked.kind !== 'changes') {
      const subject = asked.kind === 'cell' ? asked.cell : asked.verdict
      if (view.board !== subject.board) view.board = subject.board
      tier.value = subject.tier
    }
    question.value = asked
    tab.value = 'why'
  }

  return {
    tab,
    question,
    measure,
    leadMeasure,
    variant,
    variants,
    tiers,
    tier,
    where,
    ask,
    /** Asks of a cell as the lists show it. */
    askAsListed(shift: Shift): void {
      ask({ kind: 'cell', cell: cellOf(shift) })
      measure.value = shift.measure
      variant.value = usualVariant()
    },
  }
})
