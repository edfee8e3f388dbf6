CREATE TABLE "league_members" (
	"league_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"seniority" integer NOT NULL,
	"joined_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "league_members_pkey" PRIMARY KEY("league_id","player_id"),
	CONSTRAINT "league_members_in_order" UNIQUE("league_id","seniority")
);
--> statement-breakpoint
CREATE TABLE "leagues" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"code" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "leagues_code_unique" UNIQUE("code")
);
--> statement-breakpoint
ALTER TABLE "league_members" ADD CONSTRAINT "league_members_league_id_leagues_id_fk" FOREIGN KEY ("league_id") REFERENCES "public"."leagues"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "league_members" ADD CONSTRAINT "league_members_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "league_members_by_player" ON "league_members" USING btree ("player_id");
--> statement-breakpoint
-- A league goes with its last member, however that member goes. The lock makes two who go at once take turns.
CREATE FUNCTION drop_empty_league() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	PERFORM FROM leagues WHERE id = OLD.league_id FOR UPDATE;
	DELETE FROM leagues WHERE id = OLD.league_id
		AND NOT EXISTS (SELECT FROM league_members WHERE league_id = OLD.league_id);
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER drop_empty_league AFTER DELETE ON league_members
	FOR EACH ROW EXECUTE FUNCTION drop_empty_league();
--> statement-breakpoint
-- Every change locks the player, then the league, then its members. Deleting a player must too, or it could deadlock.
CREATE FUNCTION lock_leagues_of_player() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	PERFORM FROM leagues WHERE id IN (SELECT league_id FROM league_members WHERE player_id = OLD.id)
		ORDER BY id FOR UPDATE;
	RETURN OLD;
END $$;
--> statement-breakpoint
CREATE TRIGGER lock_leagues_of_player BEFORE DELETE ON players
	FOR EACH ROW EXECUTE FUNCTION lock_leagues_of_player();
