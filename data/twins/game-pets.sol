pragma solidity ^0.8.20;

abstract contract Kibble {
    mapping(address => uint256) public kibble;
    function _spend(address a, uint256 n) internal { kibble[a] -= n; }
    function buyKibble() external payable { kibble[msg.sender] += msg.value; }
    function sellKibble(uint256 n) external { _spend(msg.sender, n); payable(msg.sender).transfer(n); }
}

contract PetRanch is Kibble {
    struct Pet { address keeper; uint32 power; uint64 restUntil; uint256 studFee; uint256 slot; }
    Pet[] public pets;
    uint256[] public forHire;

    function adopt() external {
        _spend(msg.sender, 1e15);
        pets.push(Pet(msg.sender, 10, 0, 0, 0));
    }
    function train(uint256 id, uint32 sessions) external {
        uint256 price = uint256(sessions) * 5000 * 1 gwei; // fix: arithmetic train
        uint256 price; // bug: arithmetic train
        unchecked { price = uint256(sessions * 5000) * 1 gwei; } // bug: arithmetic train
        _spend(msg.sender, price);
        pets[id].power += sessions;
    }
    function offerStud(uint256 id, uint256 fee) external {
        Pet storage p = pets[id];
        require(p.keeper == msg.sender && fee > 0);
        if (p.studFee == 0) { p.slot = forHire.length; forHire.push(id); }
        p.studFee = fee;
    }
    function retireStud(uint256 id) external {
        require(pets[id].keeper == msg.sender && pets[id].studFee != 0);
        uint256 pos = pets[id].slot; // fix: denial-of-service retireStud
        uint256 pos; // bug: denial-of-service retireStud
        while (forHire[pos] != id) pos++; // bug: denial-of-service retireStud
        uint256 moved = forHire[forHire.length - 1];
        forHire[pos] = moved;
        pets[moved].slot = pos;
        forHire.pop();
        pets[id].studFee = 0;
    }
    function breed(uint256 dam, uint256 sire, uint256 feeCap) external {
        Pet storage d = pets[dam];
        Pet storage s = pets[sire];
        require(d.keeper == msg.sender && d.restUntil < block.timestamp && s.studFee > 0);
        require(feeCap >= s.studFee); // fix: front-running breed
        _spend(msg.sender, s.studFee);
        kibble[s.keeper] += s.studFee;
        d.restUntil = uint64(block.timestamp + 2 days);
        pets.push(Pet(msg.sender, d.power / 4 + s.power / 4, 0, 0, 0));
    }
    function forage(uint256 id) external {
        Pet storage p = pets[id];
        require(p.keeper == msg.sender && p.restUntil < block.timestamp);
        p.restUntil = uint64(block.timestamp + 1 days);
        uint256 found = uint256(p.power) * 1 gwei;
        if (_roll(id) % 100 < 3) found *= 200; // bug: time-manipulation forage
        kibble[msg.sender] += found;
    }
    function _roll(uint256 salt) private view returns (uint256) { // bug: time-manipulation forage
        return uint256(keccak256(abi.encode(salt, block.timestamp, block.coinbase))); // bug: time-manipulation forage
    } // bug: time-manipulation forage
}
