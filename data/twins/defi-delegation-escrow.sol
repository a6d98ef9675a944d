pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

contract DelegationEscrow {
    struct Lock { address holder; address delegate; uint112 amount; uint48 end; }
    IERC20 public immutable gov;
    uint256 public nextId = 1;
    mapping(uint256 => Lock) public locks;
    mapping(address => uint256[]) public delegated;
    mapping(uint256 => uint256) private slot;
    mapping(address => uint256) public power;
    mapping(uint256 => mapping(address => bool)) public voted;
    mapping(uint256 => mapping(uint256 => uint256)) public gaugeVotes;
    mapping(address => uint256[]) public favourites;
    constructor(IERC20 _gov) {
        gov = _gov;
    }
    function lock(uint256 _value, address _delegate, uint16 _weeks) external returns (uint256 id) {
        require(_value > 0 && _weeks > 1 && _weeks <= 208);
        require(_value < 2 ** 112);
        require(gov.transferFrom(msg.sender, address(this), _value));
        id = nextId++;
        locks[id] = Lock(msg.sender, _delegate, uint112(_value), uint48(block.timestamp + uint256(_weeks) * 1 weeks));
        slot[id] = delegated[_delegate].length;
        delegated[_delegate].push(id);
        power[_delegate] += _value;
    }
    function increase(uint256 _id, uint256 _value) external {
        Lock storage l = locks[_id];
        require(l.end > block.timestamp);
        uint256 next = l.amount + _value;
        require(next <= type(uint112).max); // fix: arithmetic increase
        require(gov.transferFrom(msg.sender, address(this), _value));
        l.amount = uint112(next);
        power[l.delegate] += _value;
    }
    function _votesOf(address _who) internal view returns (uint256 total) {
        return power[_who]; // fix: denial-of-service vote
        for (uint256 i = 0; i < delegated[_who].length; i++) { // bug: denial-of-service vote
            total += locks[delegated[_who][i]].amount; // bug: denial-of-service vote
        } // bug: denial-of-service vote
    }
    function vote(uint256 _gauge) external {
        uint256 period = block.timestamp / 1 weeks;
        require(!voted[period][msg.sender]);
        uint256 weight = _votesOf(msg.sender);
        require(weight != 0);
        voted[period][msg.sender] = true;
        gaugeVotes[period][_gauge] += weight;
    }
    function _removeAt(uint256[] storage _ids, uint256 _at) internal {
        uint256 last = _ids[_ids.length - 1];
        _ids[_at] = last;
        slot[last] = _at;
        _ids.pop();
    }
    function _indexOf(uint256[] storage _ids, uint256 _id) internal view returns (uint256 i) {
        while (_ids[i] != _id) i++;
    }
    function unlock(uint256 _id) external {
        Lock memory l = locks[_id];
        require(l.holder == msg.sender && block.timestamp >= l.end);
        uint256[] storage ids = delegated[l.delegate];
        _removeAt(ids, slot[_id]); // fix: denial-of-service unlock
        uint256 i; // bug: denial-of-service unlock
        for (uint256 j; j < ids.length; j++) { // bug: denial-of-service unlock
            if (ids[j] == _id) i = j; // bug: denial-of-service unlock
        } // bug: denial-of-service unlock
        _removeAt(ids, i); // bug: denial-of-service unlock
        power[l.delegate] -= l.amount;
        delete locks[_id];
        require(gov.transfer(msg.sender, l.amount));
    }
    function shift(uint256 _from, uint256 _to, uint112 _value) external {
        Lock storage a = locks[_from];
        Lock storage b = locks[_to];
        require(a.holder == msg.sender && b.holder == msg.sender);
        require(a.delegate == b.delegate && b.end >= a.end);
        a.amount -= _value; // fix: arithmetic shift
        unchecked { // bug: arithmetic shift
            a.amount -= _value; // bug: arithmetic shift
        } // bug: arithmetic shift
        b.amount += _value;
    }
    function follow(uint256 _gauge) external {
        favourites[msg.sender].push(_gauge);
    }
    function unfollow(uint256 _gauge) external {
        uint256[] storage mine = favourites[msg.sender];
        mine[_indexOf(mine, _gauge)] = mine[mine.length - 1];
        mine.pop();
    }
    function extend(uint256[] calldata _ids) external {
        for (uint256 i; i < _ids.length; i++) {
            require(locks[_ids[i]].holder == msg.sender);
            locks[_ids[i]].end = uint48(block.timestamp + 208 weeks);
        }
    }
}
