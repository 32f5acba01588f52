<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { computed } from 'vue'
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
import { verdictTables, type VerdictTable } from './verdict-tables'
import VerdictSummary from './VerdictSummary.vue'
import VerdictTableView from './VerdictTableView.vue'

const [project, results, view] = [useProject(), useResults(), useView()]
const list = useRemembered<VerdictTable['list']>('verdicts.table', 'weapons')

const report = computed(() => results.working.reports.get(view.tier))
const stale = computed(() => results.behind || results.working.pendingTiers.has(view.tier))
const stopped = computed(() => results.working.progress.state === 'cancelled')
const failed = computed(() => [...results.working.failures.values()].find(({ tier }) => tier === view.tier))
const tables = computed(() => (report.value ? verdictTables(report.value, project.rows) : []))
const tabs = computed(() =>
  tables.value.map(({ list, label, rows }) => ({ value: list, label, count: rows.length })),
)
</script>

<template>
  <div class="pane" :aria-busy="stale">
    <NoResults>
      <UiNotice v-if="failed" tone="warning">
        A weapon with a matchup that could not be solved is left out of these verdicts. {{ failed.message }}
      </UiNotice>
      <UiSplit v-if="report" name="verdicts" :size="29" :class="{ stale }">
        <template #first><VerdictSummary :report="report" /></template>
        <template #second>
          <UiTabs v-model="list" label="Verdict tables" :tabs="tabs">
            <VerdictTableView :table="tables.find((table) => table.list === list) ?? tables[0]" />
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
