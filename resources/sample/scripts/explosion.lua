return {
  OnDying = function(self)
    local entity = self.entity
    local flash = game.spawn(self.flash, entity.position, nil, entity.parent)
    flash.scale = vec3(1, 1, 1) * (entity.Collider and entity.Collider.radius or 1)
    entity:destroy()
  end,
}
