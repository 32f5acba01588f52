<script setup lang="ts">
import { CircleCheck, Lightbulb } from '@lucide/vue'
import { computed, nextTick, onBeforeUnmount, reactive, ref, useTemplateRef, watch } from 'vue'
import { boardOf } from '../../../../core/boards/boards'
import { FINDING_KINDS } from '../../../../core/project/schema/goals'
import type { Finding, FindingKind } from '../../../../core/tune/findings/finding'
import { testedFindingsJob } from '../../../../ipc/jobs/tune'
import EditButton from '../../../components/EditButton.vue'
import UiEmpty from '../../../components/UiEmpty.vue'
import UiSegmented from '../../../components/UiSegmented.vue'
import { useJob } from '../../../composables/job'
import { useProject } from '../../../stores/project'
import { useView } from '../../../stores/view'
import { bothSides } from '../choices'
import FindingCard from './FindingCard.vue'
import RemovalTable from './RemovalTable.vue'
import { useFindings } from './store'

/** Of each kind, so that a hundred unbeatable enemies do not bury the one dominant weapon. */
const FIRST_SHOWN = 3
const PAGE = 40

const [project, view, findings] = [useProject(), useView(), useFindings()]
const list = useTemplateRef<HTMLElement>('list')
const part = ref<'open' | 'dismissed' | 'removals'>('open')
const shownOf = reactive(new Map<FindingKind, number>())
const groups = computed(() =>
  FINDING_KINDS.map((kind) => {
    const all = findings.open.filter((finding) => finding.kind === kind)
    const shown = all.slice(0, shownOf.get(kind) ?? FIRST_SHOWN)
    return { kind, shown, more: all.length - shown.length }
  }),
)
const parts = computed(
  () =>
    [
      { value: 'open', label: 'Open' },
      {
        value: 'dismissed',
        label: `Dismissed${findings.dismissed.length > 0 ? ` (${findings.dismissed.length})` : ''}`,
      },
      { value: 'removals', label: 'If removed' },
    ] as const,
)

const testing = useJob(
  testedFindingsJob,
  () => (findings.hasResults && !findings.isPending ? { ...view.shown, measure: findings.measure } : null),
  {
    background: true,
  },
)
watch(
  () => (testing.pending ? testing.progress : testing.result),
  (found) => found && findings.keepTested(found),
)
findings.isTesting = true
onBeforeUnmount(() => (findings.isTesting = false))

const keyOf = ({ kind, list: within, id }: Finding): string => `${kind} ${within} ${id}`

/** The button may go with the last of them, so the focus moves to the first that it brought. */
async function showMore(kind: FindingKind, shown: number): Promise<void> {
  shownOf.set(kind, shown + PAGE)
  await nextTick()
  list.value?.querySelectorAll(`[data-kind=${kind}]`)[shown]?.querySelector('button')?.focus()
}

function restore(index: number): void {
  list.value?.focus()
  void project.edit('Restore a finding', [{ op: 'remove', path: ['dismissed', index] }])
}
</script>

<template>
  <UiEmpty
    v-if="!findings.hasResults"
    :icon="Lightbulb"
    :title="findings.isPending ? 'Solving the tier…' : 'Nothing to go on yet'"
    help="find"
    :text="
      findings.isPending
        ? 'The findings follow as soon as it is whole.'
        : `Give this tier ${bothSides(view.board)}, on the Data screen.`
    "
  />
  <section v-else class="pane" aria-label="Findings" :aria-busy="findings.isStale || testing.pending">
    <div class="toolbar">
      <UiSegmented v-model="part" label="Show" :options="parts" />
      <span v-if="testing.pending" class="muted small"
        >Testing {{ boardOf(view.board).parts ? 'skills' : 'perks' }}…</span
      >
      <span v-else-if="testing.error" class="danger small">Not all was tested: {{ testing.error }}</span>
    </div>
    <div v-if="part === 'removals'" class="pane" :class="{ stale: findings.isPending }"><RemovalTable /></div>
    <div v-else ref="list" class="scroll" tabindex="-1" :class="{ stale: findings.isStale }">
      <template v-if="part === 'open'">
        <template v-for="{ kind, shown, more } in groups" :key="kind">
          <FindingCard
            v-for="finding in shown"
            :key="keyOf(finding)"
            :finding
            :class="{ stale: !findings.isStale && findings.outdated.includes(finding) }"
            :data-kind="kind"
            @dismissed="list?.focus()"
          />
          <p v-if="more > 0" class="inset-line line-below">
            <button type="button" class="link" @click="showMore(kind, shown.length)">
              {{ more }} more like these
            </button>
          </p>
        </template>
        <UiEmpty
          v-if="findings.open.length === 0 && !testing.pending"
          :icon="CircleCheck"
          title="Nothing stands out in this tier"
          text="Look at another tier, or add goals of your own on the Goals screen."
        />
      </template>
      <template v-else>
        <article
          v-for="{ finding, index, note } in findings.dismissed"
          :key="keyOf(finding)"
          class="dismissed row breaks line-below"
        >
          <div class="grow">
            <strong>{{ finding.title }}</strong>
            <p class="muted">{{ note || 'No reason was given.' }}</p>
          </div>
          <EditButton small @click="restore(index)">Restore</EditButton>
        </article>
        <UiEmpty
          v-if="findings.dismissed.length === 0"
          title="Nothing is dismissed"
          text="Dismiss a finding that you accept, and it waits here with your reason."
        />
      </template>
    </div>
  </section>
</template>

<style scoped>
.scroll {
  outline: none;
}
.dismissed {
  padding: 10px 12px;
}
</style>
