<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { BattleReplay } from '../../../core/explain/battle/replay'
import { formatNumber } from '../../../core/wording/numbers'
import UiBar from '../../components/UiBar.vue'
import UiButton from '../../components/UiButton.vue'
import UiSlider from '../../components/UiSlider.vue'

/** The steps before the present one that stay in view. */
const RECALLED = 2

const { replay } = defineProps<{ replay: BattleReplay }>()
const wanted = shallowRef(0)
const last = computed(() => replay.steps.length - 1)
const at = computed({
  get: () => Math.min(wanted.value, last.value),
  set: (next) => (wanted.value = Math.max(0, Math.min(next, last.value))),
})
const step = computed(() => replay.steps[at.value])
const moments = computed(() =>
  replay.steps.flatMap(({ time, moments: own }, index) =>
    own.length > 0 ? { index, time, text: own.join(' ') } : [],
  ),
)
const earlier = computed(() => replay.steps.slice(Math.max(0, at.value - RECALLED), at.value).toReversed())
</script>

<template>
  <div class="row">
    <UiButton variant="default" small data-repeats :icon="ChevronLeft" label="Step back" @click="at--" />
    <UiSlider v-model="at" class="grow" label="Step" :min="0" :max="last" />
    <UiButton variant="default" small data-repeats :icon="ChevronRight" label="Step on" @click="at++" />
  </div>
  <ul class="fighters small" aria-label="How they stand">
    <li
      v-for="(fighter, place) in step.fighters"
      :key="place"
      :class="{ acting: place === step.actor, muted: fighter.health === 0 }"
    >
      <span class="truncate">{{ fighter.name }}</span>
      <UiBar
        :class="fighter.isOurs ? 'gain' : 'loss'"
        :height="6"
        :share="Math.min(1, fighter.health / fighter.maxHealth)"
      />
      <span class="health number">{{ fighter.health === 0 ? 'down' : formatNumber(fighter.health) }}</span>
      <span class="truncate muted" :title="fighter.marks.join(', ')">{{ fighter.marks.join(', ') }}</span>
    </li>
  </ul>
  <section class="now breaks" aria-live="polite" aria-label="This step">
    <h3>{{ step.time }}</h3>
    <p v-for="(line, index) in step.lines" :key="index">{{ line }}</p>
    <p v-if="replay.isCutShort && at === last" class="muted">
      The battle goes on, but the replay stops here.
    </p>
  </section>
  <div class="earlier stack gap-4">
    <p v-for="({ lines }, index) in earlier" :key="index" class="muted small breaks">{{ lines.join(' ') }}</p>
  </div>
  <section class="breaks" aria-label="Turning points">
    <h3>Turning points</h3>
    <ul class="moments">
      <li v-for="{ index, time, text } in moments" :key="index">
        <button type="button" class="link" :aria-current="index === at" @click="at = index">
          <span class="muted">{{ time }}:</span> {{ text }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.fighters li {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 40px minmax(0, 4fr);
  align-items: center;
  gap: 8px;
  padding: 1px 4px;
  border-radius: 4px;
}
.acting {
  background: var(--accent-soft);
  font-weight: 600;
}
/* Room for a usual step, so that the list below holds still. */
.now {
  min-height: 5lh;
}
.earlier {
  min-height: 4lh;
}
.moments .link {
  text-align: left;
}
.moments [aria-current='true'] {
  font-weight: 600;
}
.health {
  text-align: right;
}
</style>
