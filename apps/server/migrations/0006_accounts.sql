CREATE TABLE "accounts" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"password_hash" text,
	"recovery_hash" text,
	"transfer_hash" text,
	"transfer_expires_at" timestamp (3) with time zone,
	CONSTRAINT "accounts_recovery_hash_unique" UNIQUE("recovery_hash"),
	CONSTRAINT "accounts_transfer_hash_unique" UNIQUE("transfer_hash")
);
--> statement-breakpoint
ALTER TABLE "tokens" ADD COLUMN "device_id" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
ALTER TABLE "tokens" ADD COLUMN "device_name" text;--> statement-breakpoint
ALTER TABLE "tokens" ADD COLUMN "seen_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;