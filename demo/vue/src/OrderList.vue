<template>
  <p>One kettle. <RouterLink to="/">Review it</RouterLink></p>
</template>
