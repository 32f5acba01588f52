<template>
  <div class="matchup scroll">
    <div class="top stack gap-6"><slot name="top" /></div>
    <!-- Tabs of the class `sections`, each of which holds a `section`. -->
    <slot />
  </div>
</template>

<style scoped>
.matchup {
  position: relative;
  container-type: inline-size;
  scrollbar-gutter: stable;
}
.top {
  padding: 8px 8px 0 12px;
}
.matchup > :deep(.sections),
:deep(.sections > .pane) {
  height: auto;
}
:deep(.sections > .bar) {
  position: sticky;
  z-index: 2;
  top: 0;
  background: var(--surface);
}
:deep(.section) {
  padding: 10px 8px 16px 12px;
}
:deep(.sections .tab) {
  height: 34px;
}
@container (width < 400px) {
  :deep(.sections .tab) {
    flex: auto;
    justify-content: center;
    padding: 0 2px;
    font-size: var(--text-sm);
  }
}
</style>
