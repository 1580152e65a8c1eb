# The chat page's own strings.
language: Language
language_automatic: Automatic
tagline: Your guide to the area
restart: New conversation
close: Close chat

welcome_title: How can I help?
welcome_text: Ask me about your stay in your own words. I answer from local data, and tell you when I don’t know.
examples: Try asking

conversation: Conversation
you: You
assistant: Assistant
typing: Looking that up…
message: Your message
placeholder: Ask a question…
send: Send
over_limit: Please shorten your message to {limit} characters.

suggestions: Close, but not an exact match
call: Call
website: Website
map: Map

why: Why this answer?
understood: What I understood
sources: Sources
release: Data release
query: SPARQL query
copy: Copy
copied: Copied
selected: Selected

location_share: Share my location
location_stop: Stop sharing my location
location_waiting: Finding your location…
location_failed: I couldn’t get your location. You can name a place instead.

person_ask: Talk to a person
person_waiting: I’ve passed this conversation on to our team. Please keep this page open; you can write to them here. Phone numbers and e-mail addresses in your messages are hidden, so use “Leave a contact” for those.
person_away: Our office is closed just now. You can leave a contact so that we can get back to you, and I can still answer your questions.
person_missed: Sorry, nobody could answer in time. You can leave a contact so that we can get back to you, and I can still answer your questions.
person_opens: We open again on {time} (local time).
person_ended: You’re talking to the automatic assistant again.
person_coming: Waiting for a person…
person_here: You’re talking to a person
person_name: Our team
person_placeholder: Write to our team…
person_leave: Back to the assistant
contact_leave: Leave a contact
contact_field: Your e-mail address or phone number
contact_consent: I agree that this contact is stored so that the team can answer me. It is deleted with this conversation, {days} after my last message.
contact_save: Save contact
contact_cancel: Cancel
contact_saved: Thank you. Our team has your contact.
contact_remove: Delete my contact
contact_removed: Your contact has been deleted.

voice_speak: Speak your question
voice_listening: Listening… Press the microphone again to send.
voice_discard: Cancel
voice_hush: Stop speaking
voice_refused: I can’t use your microphone. Allow it in your browser, or type your question.
error_busy: I can’t listen just now. Please try again in a moment, or type your question.

error_network: No answer came through. Please check your connection.
error_server: Something went wrong on our side.
error_too_fast: That was a lot of messages at once. Please wait a moment.
error_too_long: That message is too long.
retry: Try again
edit: Edit message
mark_helpful: Helpful
mark_unhelpful: Not helpful
mark_thanks: Thank you.
mark_failed: That could not be sent. Please try again.
