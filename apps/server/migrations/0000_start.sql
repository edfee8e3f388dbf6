CREATE TABLE "attempts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"challenge_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone,
	"status" text NOT NULL,
	"move_count" integer NOT NULL,
	"snapshot" json NOT NULL,
	CONSTRAINT "attempts_one_a_player" UNIQUE("challenge_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "challenges" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"game" text NOT NULL,
	"kind" text NOT NULL,
	"date" date,
	"title" text,
	"difficulty" text NOT NULL,
	"level" bigint,
	"board" json NOT NULL,
	"solution" json NOT NULL,
	"opens_at" timestamp (3) with time zone NOT NULL,
	"closes_at" timestamp (3) with time zone NOT NULL,
	"final_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "challenges_one_daily" UNIQUE("date","game")
);
--> statement-breakpoint
CREATE TABLE "kept_settings" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "move_batches" (
	"attempt_id" uuid NOT NULL,
	"from_move" integer NOT NULL,
	"to_move" integer NOT NULL,
	"received_at" timestamp (3) with time zone NOT NULL,
	"events" json NOT NULL,
	CONSTRAINT "move_batches_pkey" PRIMARY KEY("attempt_id","to_move")
);
--> statement-breakpoint
CREATE TABLE "players" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"capitals_key" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "players_name_key_unique" UNIQUE("name_key"),
	CONSTRAINT "players_capitals_key_unique" UNIQUE("capitals_key")
);
--> statement-breakpoint
CREATE TABLE "results" (
	"attempt_id" uuid PRIMARY KEY NOT NULL,
	"challenge_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"score" smallint NOT NULL,
	"negated_score" smallint GENERATED ALWAYS AS (-score) STORED NOT NULL,
	"duration_ms" bigint NOT NULL,
	"mistakes" integer NOT NULL,
	"hints" integer NOT NULL,
	"finished_at" timestamp (3) with time zone NOT NULL,
	"standing" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_challenge_id_challenges_id_fk" FOREIGN KEY ("challenge_id") REFERENCES "public"."challenges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "move_batches" ADD CONSTRAINT "move_batches_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "attempts_by_player" ON "attempts" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "results_ranking" ON "results" USING btree ("challenge_id","negated_score","hints","duration_ms","finished_at","player_id") WHERE standing = 'ranked';--> statement-breakpoint
CREATE INDEX "tokens_by_player" ON "tokens" USING btree ("player_id");