import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { boardOf, variantIn } from '../../../core/boards/boards'
import { cellOf, tierId, type Cell, type Variant } from '../../../core/boards/cell'
import type { Shift } from '../../../core/compare/shifts'
import type { VerdictChange } from '../../../core/compare/verdict-changes'
import type { Measure } from '../../../core/measures'
import { measureChoices, variantChoices } from '../../components/measures'
import type { Choice } from '../../components/types'
import { chosenOr } from '../../composables/choice'
import { useRenames, withIdsNow } from '../../composables/renames'
import { steady, unlessSame } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import { useCompare } from './store'

/** What the Why tab explains: the causes of a cell or a verdict, or the effects of a change. */
export type Question =
  | { readonly kind: 'cell'; readonly cell: Cell }
  | { readonly kind: 'verdict'; readonly verdict: VerdictChange }
  | { readonly kind: 'changes'; readonly keys: readonly string[] }

/** What the Compare screen is looking at. */
export const useInquiry = defineStore('inquiry', () => {
  const [compare, project, view] = [useCompare(), useProject(), useView()]
  const tab = shallowRef('changes')
  const question = shallowRef<Question | null>(null)
  const chosenMeasure = shallowRef<Measure | null>(null)
  const chosenVariant = shallowRef<Variant | null>(null)
  const variant = chosenOr(() => boardOf(view.board).usualVariant, chosenVariant)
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
  const measures = steady(() => measureChoices(view.board, compare.diff?.after))
  const measure = computed({
    get: () => measures.value.find(({ value }) => value === chosenMeasure.value)?.value ?? leadMeasure.value,
    set: (wanted: Measure) => (chosenMeasure.value = wanted === leadMeasure.value ? null : wanted),
  })
  /** The chosen one stays on offer even if its item is gone. */
  const variants = steady((): Choice<Variant>[] => {
    const result = [...compare.sweeps.after.results.values()].find(
      (each) => tierId(each) === tierId(where.value),
    )
    const ofItems = (boardOf(view.board).choices ?? []).flatMap((choice) =>
      result ? choice.entries(result, 'win').map(({ id }) => choice.variantWith(id)) : [],
    )
    return variantChoices(view.board, [...ofItems, variant.value], compare.nameOf)
  })

  watch(
    () => view.tier,
    () => (ownTier.value = null),
    { flush: 'sync' },
  )
  watch(
    [() => view.board, () => project.session],
    () => (question.value = chosenVariant.value = chosenMeasure.value = null),
    { flush: 'sync' },
  )
  watch([() => compare.before, () => compare.after, () => project.session], () => {
    question.value = ownTier.value = chosenVariant.value = null
    if (tab.value === 'why') tab.value = 'changes'
  })

  useRenames((idNow) => {
    if (compare.after.source.kind !== 'working') return
    chosenVariant.value &&= unlessSame(chosenVariant.value, variantIn(view.board, chosenVariant.value, idNow))
    const asked = question.value
    if (asked?.kind !== 'cell') return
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
    measures,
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
      chosenVariant.value = null
    },
  }
})
