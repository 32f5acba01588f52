<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue'
import { ToastAction, ToastClose, ToastDescription, ToastProvider, ToastRoot, ToastViewport } from 'reka-ui'
import UiButton from '../components/UiButton.vue'
import { useToasts } from '../stores/toasts'

const toasts = useToasts()
</script>

<template>
  <ToastProvider disable-swipe>
    <ToastRoot
      v-for="toast in toasts.shown"
      :key="toast.id"
      as="div"
      class="toast floating row breaks"
      :duration="toast.failed ? Infinity : 6000"
      @update:open="toasts.dismiss(toast.id)"
    >
      <TriangleAlert v-if="toast.failed" class="danger" :size="15" aria-hidden="true" />
      <Check v-else class="gain" :size="15" aria-hidden="true" />
      <ToastDescription class="grow">{{ toast.text }}</ToastDescription>
      <ToastAction v-if="toast.action" as-child :alt-text="toast.action.label">
        <UiButton small @click="toast.action.run()">{{ toast.action.label }}</UiButton>
      </ToastAction>
      <ToastClose as-child><UiButton small :icon="X" label="Dismiss" /></ToastClose>
    </ToastRoot>
    <ToastViewport as="div" class="toasts stack" />
  </ToastProvider>
</template>

<style>
.toasts {
  position: fixed;
  z-index: 60;
  right: 16px;
  bottom: 40px;
  width: min(380px, 90vw);
}
/* Clear of a dialog's buttons. */
body:has(.dialog) .toasts {
  inset: 8px auto auto 50%;
  translate: -50%;
}
.toast {
  max-height: 40vh;
  padding: 10px 10px 10px 12px;
  overflow-y: auto;
  white-space: pre-line;
  pointer-events: auto;
}
</style>
