<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import type { Matchup } from '../../../core/combat/options'
import type { Ending } from '../../../core/explain/sample-duel'
import { readTicket, ticketText, type Ticket } from '../../../core/explain/ticket'
import { findDuelJob, replayJob } from '../../../ipc/jobs/why'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useJob } from '../../composables/job'
import ReplayTurns from './ReplayTurns.vue'
import WorkResult from './WorkResult.vue'

const { matchup } = defineProps<{ matchup: Matchup }>()
const ticket = shallowRef<Ticket>({ seed: 1, luck: 0 })
const isMistyped = shallowRef(false)
const wanted = shallowRef<{ ending: Ending; after: number } | null>(null)

const duel = useJob(replayJob, () => ({ matchup, ticket: ticket.value }))
const search = useJob(findDuelJob, () => wanted.value && { matchup, ...wanted.value }, { background: true })

function show(next: Ticket): void {
  wanted.value = null
  isMistyped.value = false
  ticket.value = next
}

function showTyped(event: Event): void {
  const typed = readTicket((event.target as HTMLInputElement).value)
  if (typed) show(typed)
  else isMistyped.value = true
}

function find(ending: Ending): void {
  wanted.value = { ending, after: ticket.value.seed }
}

watch(
  () => search.result?.ticket,
  (found) => found && show(found),
)

const notFound = computed(() => {
  const [ending, result] = [wanted.value?.ending, search.result]
  if (search.pending || result?.ticket !== null) return null
  if (result.chance === 0) return `There is no ${ending} to show: its exact chance is 0.`
  const odds =
    result.chance === null ? 'It may be impossible.' : `Its chance is ${result.chance.toExponential(1)}.`
  return `No ${ending} turned up${result.triedLoaded ? ', even with loaded dice' : ''}. ${odds}`
})
</script>

<template>
  <div class="stack gap-12">
    <div class="row wrap gap-6">
      <UiButton small @click="find('loss')">Show me a loss</UiButton>
      <UiButton small @click="find('win')">Show me a win</UiButton>
      <label class="seed row">
        <span class="muted small">Seed</span>
        <input
          class="input number"
          :value="ticketText(ticket)"
          :aria-invalid="isMistyped"
          @change="showTyped"
        />
      </label>
      <UiButton
        variant="default"
        small
        data-repeats
        :icon="Dices"
        label="Another duel"
        @click="show({ seed: ticket.seed + 1, luck: 0 })"
      />
    </div>
    <UiNotice v-if="isMistyped" tone="danger"
      >A seed is a whole number, as in 42, or one with loaded dice, as in 42-3.</UiNotice
    >
    <UiNotice v-else-if="search.error" tone="danger">{{ search.error }}</UiNotice>
    <UiNotice v-else-if="notFound">{{ notFound }}</UiNotice>
    <UiNotice v-else-if="ticket.luck !== 0 && duel.result?.isLoaded" tone="warning">
      Loaded dice, for an ending too rare to come up by itself: each shot is the
      {{ ticket.luck > 0 ? 'luckiest' : 'unluckiest' }} of {{ 2 ** Math.abs(ticket.luck) }} throws for the
      player. All of it can happen under the rules.
    </UiNotice>
    <WorkResult v-slot="{ result }" :work="duel" :class="{ stale: search.pending }">
      <ReplayTurns :duel="result" />
    </WorkResult>
  </div>
</template>

<style scoped>
.seed input {
  width: 76px;
}
</style>
