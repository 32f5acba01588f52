<script setup lang="ts">
import { FilePlus2, FolderOpen, Gamepad2 } from '@lucide/vue'
import { call } from '../../../ipc/client'
import { listExamples } from '../../../ipc/commands/app'
import HelpLink from '../../components/HelpLink.vue'
import UiButton from '../../components/UiButton.vue'
import { useLatest } from '../../composables/job'
import { runAction } from '../../plugins/actions'
import AppLogo from '../../shell/AppLogo.vue'
import { useGames } from '../games/store'
import ExampleCard from './ExampleCard.vue'
import RecentProjects from './RecentProjects.vue'

const games = useGames()
const examples = useLatest(
  () => true,
  () => call(listExamples),
)
</script>

<template>
  <main>
    <div class="page">
      <div class="stack welcome">
        <AppLogo :size="46" />
        <h1>Counterweight</h1>
        <p class="muted">See who beats whom in your game, why, and what your next change will do.</p>
        <div class="stack buttons">
          <div class="row wrap">
            <UiButton variant="primary" :icon="Gamepad2" @click="games.open()">Open a game…</UiButton>
            <UiButton :icon="FilePlus2" @click="runAction('newProject')">New project…</UiButton>
            <UiButton :icon="FolderOpen" @click="runAction('open')">Open…</UiButton>
          </div>
          <p class="muted small">Or drop the folder of an RPG Maker MV or MZ game on this window.</p>
          <HelpLink topic="start">How to get your game in</HelpLink>
        </div>
        <RecentProjects />
      </div>
      <section class="stack" aria-labelledby="examples">
        <h2 id="examples" class="eyebrow">Explore an example</h2>
        <ExampleCard
          v-for="(example, index) in examples.result"
          :key="example.name"
          :example="example"
          :first="index === 0"
        />
        <p v-if="examples.error" class="danger">{{ examples.error }}</p>
        <p class="muted small">You get a copy of your own, so change whatever you like.</p>
      </section>
    </div>
  </main>
</template>

<style scoped>
main {
  display: flex;
  height: 100%;
  overflow: auto;
}
.page {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  gap: 32px 72px;
  width: min(980px, 100%);
  margin: auto;
  padding: 32px 40px 56px;
}
h1 {
  margin-top: 8px;
  font-size: 26px;
  letter-spacing: -0.025em;
  line-height: 1.2;
}
.welcome > p {
  font-size: 14px;
}
.buttons {
  --control: 32px;
  margin: 12px 0 28px;
}
@media (width < 800px) {
  .page {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
