<script setup lang="ts">
defineProps<{text: string; to: string}>();
</script>

<template>
  <RouterLink :to>{{ text }}</RouterLink>
</template>
