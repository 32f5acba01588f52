<script setup lang="ts">
import UiBar from '../../components/UiBar.vue'
import type { ShareRow } from './share-row'

/** `columns` heads the name, each of the cells, and the share. */
defineProps<{ title: string; columns: readonly string[]; rows: readonly ShareRow[] }>()
</script>

<template>
  <table>
    <caption>
      {{
        title
      }}
    </caption>
    <thead>
      <tr>
        <th v-for="column in columns" :key="column" scope="col" class="eyebrow">{{ column }}</th>
      </tr>
    </thead>
    <tbody v-for="(row, index) in rows" :key="index" class="line-above" :class="{ current: row.isCurrent }">
      <tr>
        <th scope="row">
          <div class="name">
            <span v-if="row.place" class="place muted number">{{ row.place }}</span>
            <div>
              <button
                v-if="row.pick"
                type="button"
                class="link"
                :aria-current="row.isCurrent"
                @click="row.pick"
              >
                {{ row.name }}
              </button>
              <template v-else>{{ row.name }}</template>
            </div>
          </div>
        </th>
        <td v-for="(cell, at) in row.cells" :key="at" class="number">{{ cell }}</td>
        <td class="share number">
          <span v-if="row.isMuted" class="muted">{{ row.text }}</span>
          <strong v-else>{{ row.text }}</strong>
          <UiBar :height="3" :share="row.share" :style="{ color: `var(--${row.tone ?? 'accent'})` }" />
        </td>
      </tr>
      <tr v-if="row.note">
        <td class="note muted small" :class="{ indented: row.place }" :colspan="columns.length">
          {{ row.note }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}
caption {
  padding-bottom: 2px;
  font-weight: 600;
  text-align: left;
}
th,
td {
  padding: 4px 6px;
  text-align: right;
  vertical-align: baseline;
  white-space: nowrap;
}
th:first-child,
.note,
.link {
  text-align: left;
  white-space: normal;
  overflow-wrap: break-word;
}
tbody th {
  font-weight: 400;
}
.note {
  padding-top: 0;
}
.indented {
  padding-left: 28px;
}
.name {
  display: flex;
  gap: 6px;
}
.place {
  flex: none;
  min-width: 16px;
}
.current {
  background: var(--accent-soft);
}
.share {
  width: 68px;
}
.track {
  margin-top: 1px;
}
</style>
