<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { tierId } from '../../../core/boards/cell'
import { anyOne } from '../../../core/boards/nouns'
import { verdictTables } from '../../../core/boards/tables'
import { capitalized } from '../../../core/wording/capitals'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSplit from '../../components/UiSplit.vue'
import UiTabs from '../../components/UiTabs.vue'
import NoResults from '../heatmap/NoResults.vue'
import { runAction } from '../../plugins/actions'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'
import VerdictSummary from './VerdictSummary.vue'
import VerdictTableView from './VerdictTableView.vue'

const [project, results, view] = [useProject(), useResults(), useView()]
const chosen = useRemembered('verdicts.table', '')

const id = computed(() => tierId(view.shown))
const verdicts = computed(() => results.working.verdicts.get(id.value))
const stale = computed(() => results.behind || results.working.pendingTiers.has(id.value))
const stopped = computed(() => results.working.progress.state === 'cancelled')
const failed = computed(() =>
  [...results.working.failures.values()].find((cell) => tierId(cell) === id.value),
)
const tables = computed(() =>
  verdicts.value
    ? verdictTables(verdicts.value, {
        nameOf: project.nameOf,
        rowOf: (list, row) => project.rows(list).get(row),
      })
    : [],
)
const table = computed(() => tables.value.find((each) => each.id === chosen.value) ?? tables.value[0])
const tabs = computed(() =>
  tables.value.map(({ id: value, label, rows }) => ({ value, label, count: rows.length })),
)
</script>

<template>
  <div class="pane" :aria-busy="stale">
    <NoResults>
      <UiNotice v-if="failed" tone="warning">
        {{ capitalized(anyOne(boardOf(view.board).rows)) }} with a matchup that could not be solved is left
        out of these verdicts. {{ failed.message }}
      </UiNotice>
      <UiSplit v-if="verdicts" name="verdicts" :size="29" :class="{ stale }">
        <template #first><VerdictSummary :verdicts="verdicts" /></template>
        <template #second>
          <UiTabs
            :model-value="table.id"
            label="Verdict tables"
            :tabs="tabs"
            @update:model-value="chosen = $event"
          >
            <VerdictTableView :table="table" :verdicts="verdicts" />
          </UiTabs>
        </template>
      </UiSplit>
      <UiEmpty
        v-else-if="stale"
        :icon="Hourglass"
        :title="stopped ? 'Solving was cancelled' : `Solving ${view.tierPlan?.name}…`"
        text="The verdicts come once every matchup of this tier is solved. The heatmap shows those that are ready."
      >
        <UiButton v-if="stopped" variant="primary" @click="runAction('resumeSweep')">Resume</UiButton>
      </UiEmpty>
    </NoResults>
  </div>
</template>
