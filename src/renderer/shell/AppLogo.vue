<script setup lang="ts">
defineProps<{ size: number }>()
</script>

<template>
  <svg :width="size" :height="size" viewBox="0 0 32 32" aria-hidden="true">
    <rect width="32" height="32" rx="8" fill="#4655d6" />
    <g fill="#fff">
      <rect x="5" y="17" width="22" height="2" rx="1" />
      <path d="M14 19l4 7h-8z" />
      <rect x="6" y="8.5" width="7" height="7" rx="1.5" />
      <circle cx="23.5" cy="13" r="2.5" />
    </g>
  </svg>
</template>
