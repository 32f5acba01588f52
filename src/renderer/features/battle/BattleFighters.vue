<script setup lang="ts">
import type { BattleStudy, Deed, FighterStudy } from '../../../core/explain/battle/study'
import { formatCount, formatNumber, formatPercent } from '../../../core/wording/numbers'
import { studyJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import { useJob } from '../../composables/job'
import { useView } from '../../stores/view'
import type { ShareRow } from '../matchup/share-row'
import ShareTable from '../matchup/ShareTable.vue'
import WorkResult from '../matchup/WorkResult.vue'

const COLUMNS = ['Fighter', 'Deals', 'Takes', 'Falls first']

const { battle } = defineProps<{ battle: BattleQuestion }>()
const view = useView()
const study = useJob(studyJob, () => battle)

const amount = (value: number): string => formatNumber(value, value < 10 ? 1 : 0)
/** Less than this would be written as 0. */
const LEAST = 0.05
const listed = (amounts: Iterable<readonly [string, number]>): string =>
  Array.from(amounts, ([name, value]) => `${formatNumber(value, 1)} ${name}`).join(', ')

function deedText([name, { uses, dealt, healed }]: [string, Deed]): string {
  const parts = [
    uses >= LEAST && `×${formatNumber(uses, 1)}`,
    dealt >= LEAST && `deals ${amount(dealt)}`,
    healed >= LEAST && `heals ${amount(healed)}`,
  ].filter(Boolean)
  // A line breaks between two deeds, and never within one.
  return parts.length > 0 ? [name, ...parts].join(' ').replaceAll(' ', '\u00a0') : ''
}

function noteOf({ deeds, counters }: FighterStudy): string {
  const sizeOf = ([, { dealt, healed }]: [string, Deed]): number => dealt + healed
  const kept = [...counters].filter(([, left]) => left >= LEAST)
  return [
    ...[...deeds].sort((a, b) => sizeOf(b) - sizeOf(a)).map(deedText),
    kept.length > 0 && `ends with ${listed(kept)}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Fighters of one kind once. */
function sheetsOf({ fighters }: BattleStudy): Map<string, string> {
  const lineOf = ({ numbers }: FighterStudy): string =>
    numbers.map(([name, value]) => `${name}\u00a0${formatNumber(value)}`).join(', ')
  const kinds = new Map(fighters.toReversed().map((one) => [`${one.list} ${one.id} ${lineOf(one)}`, one]))
  return new Map(
    fighters.filter((one) => [...kinds.values()].includes(one)).map((one) => [one.name, lineOf(one)]),
  )
}

function rowsOf({ fighters }: BattleStudy, isOurs: boolean): ShareRow[] {
  return fighters
    .filter((fighter) => fighter.isOurs === isOurs)
    .map((fighter) => ({
      name: fighter.name,
      note: noteOf(fighter),
      cells: [amount(fighter.dealt), amount(fighter.taken)],
      share: fighter.fallsFirst,
      tone: isOurs ? 'loss' : 'gain',
      text: formatPercent(Math.min(1, fighter.fallsFirst), 0, true),
      pick: () => view.revealRow(fighter.list, fighter.id),
    }))
}
</script>

<template>
  <WorkResult v-slot="{ result }" :work="study">
    <ShareTable title="Ours" :columns="COLUMNS" :rows="rowsOf(result, true)" />
    <p v-if="result.supplies.size > 0" class="breaks">Supplies left: {{ listed(result.supplies) }}.</p>
    <ShareTable title="Theirs" :columns="COLUMNS" :rows="rowsOf(result, false)" />
    <details class="breaks">
      <summary>Everyone’s numbers, with gear, at the start</summary>
      <p v-for="[name, numbers] in sheetsOf(result)" :key="name" class="sheet small">
        <strong>{{ name }}</strong> <span class="muted">{{ numbers }}</span>
      </p>
    </details>
    <p class="muted small">
      Means over
      {{ formatCount(result.samples, result.stages.length > 0 ? 'sampled run' : 'sampled battle') }}. What a
      status does, such as poison, counts for the fighter who applied it.
    </p>
  </WorkResult>
</template>

<style scoped>
.sheet {
  margin-top: 6px;
}
</style>
