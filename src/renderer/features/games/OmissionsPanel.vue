<script setup lang="ts">
import { computed, ref } from 'vue'
import { groupBy } from '../../../core/collections'
import type { Omission } from '../../../core/games/game'
import { LISTS } from '../../../core/project/fields'
import { formatCount } from '../../../core/wording/numbers'
import UiButton from '../../components/UiButton.vue'
import { useView } from '../../stores/view'
import { useGames } from './store'

const PAGE = 200

const [games, view] = [useGames(), useView()]
const shown = ref(PAGE)
const rows = computed(() => [...groupBy(games.omissions, ({ list, id }) => `${list} ${id}`)])

function reveal({ list, id }: Omission): void {
  if (list === 'rules') view.screen = 'rules'
  else view.revealRow(list, id ?? '')
}
</script>

<template>
  <div class="scroll padded stack gap-12" tabindex="0" role="region" aria-label="What is not modelled">
    <p class="muted">
      The game does more here than these battles do. A result that depends on one of these rows is marked as
      approximate.
    </p>
    <section v-for="[key, omissions] in rows.slice(0, shown)" :key="key" class="breaks">
      <div class="row">
        <button type="button" class="link" @click="reveal(omissions[0])">
          <strong>{{ omissions[0].name }}</strong>
        </button>
        <span v-if="omissions[0].list !== 'rules'" class="muted small">{{
          LISTS[omissions[0].list].singular
        }}</span>
      </div>
      <p v-for="{ reason } in omissions" :key="reason">{{ reason }}</p>
    </section>
    <UiButton v-if="rows.length > shown" variant="ghost" @click="shown *= 2">
      Show more of the {{ formatCount(rows.length, 'row') }}
    </UiButton>
  </div>
</template>
