# Given to cloudflared so that it reads no file of the machine's: their rules would outrank --url.
no-autoupdate: true
