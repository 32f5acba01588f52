<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, formatPercent } from '../../../core/wording/numbers'
import { figureOf } from '../../../core/explain/figure'
import type { WorkedShot } from '../../../core/explain/shot'
import type { WorkedDamage, WorkedThrow } from '../../../core/explain/throw'
import type { WorkedFormula } from '../../../core/explain/worked-formula'
import FigureList from './FigureList.vue'
import FormulaWork from './FormulaWork.vue'

interface Step {
  readonly name: string
  readonly note?: string
  readonly formula?: WorkedFormula
  readonly result: string
  readonly isDecisive?: boolean
}

/** The slot sits beside the throw's heading. */
const { shot } = defineProps<{ shot: WorkedShot }>()
const exact = (value: number): string => formatNumber(value, 4)

function tableSteps({ rolls, values, outcomes, outcome }: WorkedThrow): Step[] {
  const shareText = (share: number): string =>
    share === 0 ? 'no' : share === 1 ? 'yes' : formatPercent(share)
  return [
    ...rolls.map(({ name, dice, value }) => ({ name, note: `rolls ${dice}`, result: exact(value) })),
    ...values.map(({ name, formula }) => ({ name, formula, result: exact(formula.value) })),
    ...outcomes.map(({ name, chance, share }) => ({
      name: `${name}?`,
      formula: chance ?? undefined,
      note: chance
        ? share > 0 && share < chance.value - 1e-9 && share < 1
          ? 'takes what is left'
          : undefined
        : 'not reached',
      result: chance ? shareText(share) : '',
      isDecisive: name === outcome,
    })),
  ]
}

function damageSteps({ multiplier, rolls, flatDamage, ignoresArmor, formula, dealt }: WorkedDamage): Step[] {
  const rounding = `comes to ${exact(formula.value)}; damage is rounded down, and at least 0`
  return [
    { name: 'multiplier', formula: multiplier, result: exact(multiplier.value) },
    ...rolls.map(({ name, dice, rolled, value }) => ({
      name,
      note:
        rolled === value
          ? `rolls ${dice}`
          : `rolls ${rolled} on ${dice}, with ${exact(flatDamage)} flat damage`,
      result: exact(value),
    })),
    ...(ignoresArmor ? [{ name: 'armor', note: 'ignored this time', result: '0' }] : []),
    {
      name: 'damage',
      formula,
      note: formula.value === dealt ? undefined : rounding,
      result: exact(dealt),
      isDecisive: true,
    },
  ]
}

const steps = computed(() => {
  const { thrown } = shot
  return thrown ? [...tableSteps(thrown), ...(thrown.damage ? damageSteps(thrown.damage) : [])] : []
})
const verdict = computed(() => {
  const { outcome, damage } = shot.thrown ?? {}
  return damage ? `${outcome}, ${formatNumber(damage.dealt)} damage` : 'a miss'
})
const fed = computed(() =>
  shot.inputs.filter(({ parts }) => parts.length > 0).map((sum) => figureOf(sum.name, sum)),
)
const bare = computed(() =>
  shot.inputs.filter(({ parts }) => parts.length === 0).map(({ name, total }) => `${name} ${exact(total)}`),
)
</script>

<template>
  <p v-if="!shot.thrown" class="muted">
    {{ shot.attacker }} cannot fire from this far. Try a shorter distance.
  </p>
  <template v-else>
    <section class="stack" aria-label="One throw">
      <div class="row">
        <h3 class="grow" aria-live="polite">One throw: {{ verdict }}</h3>
        <slot />
      </div>
      <ol>
        <li
          v-for="(step, index) in steps"
          :key="index"
          class="line-above"
          :class="{ decisive: step.isDecisive }"
        >
          <p class="row">
            <span class="name grow breaks"
              >{{ step.name }} <span class="muted small">{{ step.note }}</span></span
            >
            <strong class="number">{{ step.result }}</strong>
          </p>
          <FormulaWork v-if="step.formula" :formula="step.formula" />
        </li>
      </ol>
    </section>
    <section class="stack" aria-label="What the rules read">
      <h3>
        What the rules read<template v-if="shot.terrain">, on {{ shot.terrain }}</template>
      </h3>
      <FigureList v-if="fed.length > 0" :figures="fed" />
      <p v-if="bare.length > 0" class="muted small">{{ bare.join(' · ') }}</p>
    </section>
  </template>
</template>

<style scoped>
li {
  padding: 3px 6px;
}
.decisive {
  background: var(--accent-soft);
}
</style>
