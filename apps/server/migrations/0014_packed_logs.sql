CREATE TABLE "packed_logs" (
	"attempt_id" uuid PRIMARY KEY NOT NULL,
	"log" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "packing_queue" (
	"attempt_id" uuid PRIMARY KEY NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "instances" ADD COLUMN "reads_packed_logs" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "packed_logs" ADD CONSTRAINT "packed_logs_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packing_queue" ADD CONSTRAINT "packing_queue_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "packing_queue_by_due" ON "packing_queue" USING btree ("due_at");--> statement-breakpoint
-- Only the move that ends an attempt pays for this. An index on attempts would have to be built over all of them.
CREATE FUNCTION queue_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO packing_queue (attempt_id, due_at) SELECT NEW.id, final_at FROM challenges WHERE id = NEW.challenge_id
		ON CONFLICT DO NOTHING;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER queue_ended_attempt AFTER UPDATE OF status ON attempts
	FOR EACH ROW WHEN (NEW.status <> 'playing' AND OLD.status = 'playing') EXECUTE FUNCTION queue_log();
--> statement-breakpoint
-- A race becomes final as soon as it is over. A row that is locked is on its way out, and waiting for it could deadlock.
CREATE FUNCTION retime_logs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	UPDATE packing_queue SET due_at = NEW.final_at WHERE attempt_id = ANY(ARRAY(
		SELECT attempt_id FROM packing_queue
		WHERE attempt_id = ANY(ARRAY(SELECT id FROM attempts WHERE challenge_id = NEW.id)) FOR UPDATE SKIP LOCKED));
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER retime_queued_logs AFTER UPDATE OF final_at ON challenges
	FOR EACH ROW WHEN (NEW.final_at <> OLD.final_at) EXECUTE FUNCTION retime_logs();
--> statement-breakpoint
-- The server queues the attempts that have already ended, a few at a time, from this id on.
INSERT INTO kept_settings (name, value)
SELECT 'packing-reached', '00000000-0000-0000-0000-000000000000' WHERE EXISTS (SELECT FROM attempts);
