import {streamChat} from 'a2ui-surface/ai-sdk-server';
import {createUIMessageStreamResponse} from 'ai';
import {model} from './model.ts';

export async function POST(request: Request): Promise<Response> {
  const {messages, obscured} = await request.json();
  const stream = await streamChat({model, messages, obscured, secret: process.env.A2UI_SECRET});
  return createUIMessageStreamResponse({stream});
}
