<script setup lang="ts">
import { Equal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { groupBy } from '../../../core/collections'
import { changedItems, changeSentence, type DataChange } from '../../../core/compare/diff'
import { Reverter } from '../../../core/compare/revert'
import { listLabel } from '../../../core/compare/wording'
import { resolvedChangesJob } from '../../../ipc/jobs/compare'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSearch from '../../components/UiSearch.vue'
import { useJob } from '../../composables/job'
import { sayUndoable } from '../snapshots/store'
import { useProject } from '../../stores/project'
import ChangeRow from './ChangeRow.vue'
import EffectBadge from './EffectBadge.vue'
import { useItemEffects } from './item-effects'
import { useCompare } from './store'

const PAGE = 40
const SEARCH_FROM = 8

const [compare, project] = [useCompare(), useProject()]
const [search, shown] = [ref(''), ref(PAGE)]
/** List by list. The diff has changes of id last. */
const all = computed(() =>
  [...groupBy(changedItems(compare.diff?.changes ?? []), ({ list }) => list).values()].flat(),
)
const found = computed(() => {
  const wanted = search.value.trim().toLowerCase()
  const textOf = (change: DataChange): string =>
    `${listLabel(change.list)} ${changeSentence(change)}`.toLowerCase()
  return all.value.filter(
    ({ changes }) => wanted === '' || changes.some((change) => textOf(change).includes(wanted)),
  )
})
const items = computed(() => found.value.slice(0, shown.value))
const effects = useItemEffects(() => items.value)

const resolved = useJob(resolvedChangesJob, () => (compare.sources ? {} : null), {
  sources: compare.jobSources,
})

const reverter = computed(() =>
  compare.earlier && compare.diff && !project.readOnly
    ? new Reverter(compare.earlier, compare.diff, project.document)
    : null,
)

async function revert(change: DataChange): Promise<void> {
  const what = `${change.name} ${change.label}`.trim()
  const edits = reverter.value?.edits(change) ?? []
  if (edits.length > 0 && (await project.edit(`Revert ${what}`, edits)))
    sayUndoable(`Reverted ${what} in the working data.`)
}
</script>

<template>
  <UiEmpty
    v-if="all.length === 0"
    :icon="Equal"
    title="No changes"
    help="compare"
    text="The two versions hold the same data. Edit some numbers, or choose another version above."
  />
  <template v-else>
    <div v-if="all.length >= SEARCH_FROM || search" class="toolbar">
      <UiSearch v-model="search" class="grow" label="Search the changes" />
    </div>
    <div class="scroll">
      <UiNotice v-for="{ file, message } in compare.damagedReasons" :key="file" tone="warning">{{
        message
      }}</UiNotice>
      <template v-for="(item, index) in items" :key="item.key">
        <h2 v-if="item.id !== null && item.list !== items[index - 1]?.list" class="eyebrow list line-below">
          {{ listLabel(item.list) }}
        </h2>
        <div class="item stack gap-2 line-below" role="group" :aria-label="item.name">
          <div class="head row wrap">
            <strong class="truncate" :title="item.name">{{ item.name }}</strong>
            <EffectBadge :effect="effects.get(item.key)" :list="item.list" />
          </div>
          <ChangeRow
            v-for="change in item.changes"
            :key="change.key"
            :change="change"
            :moved="(resolved.result ?? []).filter(({ causes }) => causes.includes(change.key))"
            :revertible="reverter?.counterpart(change) !== undefined"
            @revert="revert(change)"
          />
        </div>
      </template>
      <p v-if="found.length === 0" class="muted padded">No change matches that.</p>
      <div v-if="found.length > shown" class="padded">
        <UiButton @click="shown += PAGE">Show more ({{ found.length - shown }} items left)</UiButton>
      </div>
    </div>
  </template>
</template>

<style scoped>
.list {
  padding: 5px 12px;
  background: var(--sunken);
}
.head {
  justify-content: space-between;
  row-gap: 2px;
}
.item {
  padding: 8px 8px 6px 12px;
}
</style>
