<script setup lang="ts">
defineProps<{label: string; disabled?: boolean}>();
const stars = defineModel<number>({default: 0});
</script>

<template>
  <fieldset class="rating" :disabled>
    <legend>{{ label }}</legend>
    <button
      v-for="star in 5"
      :key="star"
      type="button"
      :aria-label="`${star} of 5`"
      :aria-pressed="star === stars"
      @click="stars = star"
    >
      {{ star <= stars ? '★' : '☆' }}
    </button>
  </fieldset>
</template>

<style scoped src="../../review/rating.css"></style>
