<script setup lang="ts">
import { boardOf } from '../../../../core/boards/boards'
import { measureInfo } from '../../../../core/measures'
import { formatPoints } from '../../../../core/wording/numbers'
import type { Removal } from '../../../../core/tune/findings/profiles'
import DataTable from '../../../components/DataTable.vue'
import type { Column } from '../../../components/types'
import { useView } from '../../../stores/view'
import { nameOf } from '../names'
import { useFindings } from './store'

const [findings, view] = [useFindings(), useView()]
const loss = (key: 'meanLoss' | 'mostLoss', label: string): Column<Removal> => ({
  key,
  label,
  numeric: true,
  width: 80,
  value: (row) => row[key],
  text: (row) => formatPoints(-row[key]),
})
const columns: Column<Removal>[] = [
  { key: 'item', label: 'Without', width: 130, value: ({ list, id }) => nameOf(list, id) },
  loss('meanLoss', 'Average'),
  loss('mostLoss', 'At worst'),
  {
    key: 'column',
    label: 'Against',
    width: 110,
    value: ({ column }) => (column === null ? null : nameOf(boardOf(view.board).columns, column)),
  },
]
</script>

<template>
  <p class="muted small inset-line">
    The {{ measureInfo(findings.measure).label.toLowerCase() }} that the best play loses when one item is
    taken out of the tier.
  </p>
  <DataTable label="Loss when an item is removed" :columns :rows="findings.removals" />
</template>
