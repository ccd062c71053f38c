import 'a2ui-surface/vue';
import {createApp} from 'vue';
import App from './App.vue';
import './catalog';
import './styles.css';

createApp(App).mount('#app');
