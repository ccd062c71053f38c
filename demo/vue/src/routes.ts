import OrderList from './OrderList.vue';
import ReviewForm from './ReviewForm.vue';

export const routes = [
  {path: '/', component: ReviewForm},
  {path: '/orders', component: OrderList},
];
