CREATE TABLE "instances" (
	"id" uuid PRIMARY KEY NOT NULL,
	"up_since" timestamp (3) with time zone NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "race_members" (
	"race_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"role" text NOT NULL,
	"seat_order" integer NOT NULL,
	"ready" boolean DEFAULT false NOT NULL,
	"instance_id" uuid,
	"absent_since" timestamp (3) with time zone,
	"place" integer,
	"rating_before" integer,
	"rating_after" integer,
	CONSTRAINT "race_members_pkey" PRIMARY KEY("race_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "races" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"code" text NOT NULL,
	"game" text NOT NULL,
	"difficulty" text NOT NULL,
	"time_limit_minutes" integer NOT NULL,
	"is_quick_match" boolean NOT NULL,
	"host_id" uuid,
	"earlier_wins" json NOT NULL,
	"rematch_code" text,
	"version" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"changed_at" timestamp (3) with time zone NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"finished_at" timestamp (3) with time zone,
	CONSTRAINT "races_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"player_id" uuid NOT NULL,
	"game" text NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"races" integer NOT NULL,
	CONSTRAINT "ratings_pkey" PRIMARY KEY("player_id","game")
);
--> statement-breakpoint
CREATE TABLE "seekers" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"game" text NOT NULL,
	"rating" double precision NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	"race_code" text
);
--> statement-breakpoint
ALTER TABLE "race_members" ADD CONSTRAINT "race_members_race_id_races_id_fk" FOREIGN KEY ("race_id") REFERENCES "public"."races"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "race_members" ADD CONSTRAINT "race_members_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "races" ADD CONSTRAINT "races_host_id_players_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seekers" ADD CONSTRAINT "seekers_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "race_members_by_player" ON "race_members" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "race_members_connected" ON "race_members" USING btree ("instance_id") WHERE instance_id is not null;--> statement-breakpoint
CREATE INDEX "races_open" ON "races" USING btree ("created_at") WHERE finished_at is null;--> statement-breakpoint
CREATE INDEX "races_by_host" ON "races" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "ratings_by_game" ON "ratings" USING btree ("game","rating");