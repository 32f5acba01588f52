<script setup lang="ts">
import { X } from '@lucide/vue'
import { call } from '../../../ipc/client'
import { forgetRecent, listRecent } from '../../../ipc/commands/app'
import { openProject } from '../../../ipc/commands/project'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import { useLatest } from '../../composables/job'

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

const recent = useLatest(
  () => true,
  () => call(listRecent),
)

async function forget(path: string): Promise<void> {
  await call(forgetRecent, { path })
  recent.rerun()
}
</script>

<template>
  <section class="stack" aria-labelledby="recent">
    <h2 id="recent" class="eyebrow">Recent projects</h2>
    <ul v-if="recent.result?.length">
      <li v-for="{ path, name, openedAt, missing } in recent.result" :key="path" class="row hoverable gap-0">
        <button type="button" class="project grow" :title="path" @click="call(openProject, { path })">
          <span class="row">
            <strong class="truncate grow">{{ name }}</strong>
            <UiBadge v-if="missing" tone="warning">Not found</UiBadge>
            <span v-else class="muted small">{{ dates.format(new Date(openedAt)) }}</span>
          </span>
          <span class="muted small truncate">{{ path }}</span>
        </button>
        <UiButton small :icon="X" :label="`Remove ${name} from the list`" @click="forget(path)" />
      </li>
    </ul>
    <p v-else-if="recent.result" class="muted">
      None yet. Try an example, or start a project and import your spreadsheet.
    </p>
  </section>
</template>

<style scoped>
ul {
  margin: 0 -10px;
}
li {
  padding-right: 6px;
  border-radius: 8px;
}
.project {
  display: grid;
  padding: 6px 10px;
  border-radius: 8px;
}
</style>
