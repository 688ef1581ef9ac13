// A slash starts a roll, unless it starts a whisper or an action (see app/referee/commands/chat/chat_dice.py).

const TALK = /^\/(w|whisper|tell|msg|pm|mp|chuchote|chuchoter|me|em|emote|moi)(\s|$)/i;

export const isRoll = (text) => text.startsWith("/") && !TALK.test(text);
